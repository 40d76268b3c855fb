#pragma once

#include "core/ingest/sliding_window.h"

#include <mutex>

namespace ember {

// The last seconds of a stream, in memory: what `--last` keeps. Any thread may use it.
class FlightWindow {
public:
    struct Excerpt {
        WindowRecords records;
        std::optional<PauseMark> dropped;        // the time before it, of which only threads and mappings are left
        std::optional<Nanoseconds> shortenedTo;  // if it holds less than was asked for, to keep within its memory
    };

    explicit FlightWindow(std::chrono::milliseconds length) : m_length(length) {}

    void append(std::string_view bytes);
    Excerpt excerpt();
    std::size_t size() const { return m_size; }

private:
    using Clock = std::chrono::steady_clock;

    void endSlice();

    std::chrono::milliseconds m_length;
    std::mutex m_mutex;
    Progress m_progress;
    SlidingWindow m_window{{.keeps = LoadOptions::Keeps::Modules, .workers = 1}, m_progress};
    std::string m_slice;
    std::deque<Clock::time_point> m_sliceEnds;
    std::atomic<std::size_t> m_size = 0;
};

}  // namespace ember
