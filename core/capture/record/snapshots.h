#pragma once

#include "core/capture/record/file_sink.h"

namespace ember {

// Saves what a flight recorder has, each time into a new file beside its own, while it goes on.
class Snapshots {
public:
    using Saved = std::function<void(const RecordResult& result)>;

    Snapshots(Preflight preflight, std::shared_ptr<FlightWindow> window)
        : m_preflight(std::move(preflight)), m_window(std::move(window)) {}

    void save(BuildIdsByPath buildIds, PauseLog pauses, Saved saved);
    // Calls `done` once none is being saved.
    void whenIdle(std::function<void()> done);

private:
    void startNext();

    Preflight m_preflight;
    std::shared_ptr<FlightWindow> m_window;
    std::deque<std::function<void()>> m_waiting;
    LatestJob m_job;
};

}  // namespace ember
