#pragma once

#include "core/base/hash_map.h"
#include "core/perfdata/side_records.h"

#include <deque>
#include <map>
#include <memory>

namespace ember {

// The last few slices of perf's stream, as a recording that stands by itself. Of older slices it keeps only what still
// holds: the description of the events, and the names and mappings of the processes that are alive.
class SlidingStream {
public:
    using Pieces = std::vector<std::shared_ptr<const std::string>>;

    static constexpr std::size_t maxBytes = 256 << 20;  // beyond it, slices leave early

    explicit SlidingStream(std::size_t slices) : m_mostSlices(slices) {}

    void setSlices(std::size_t slices) { m_mostSlices = slices; }
    void append(std::string_view data);
    // Ends the current slice, and returns the whole in pieces to write one after another; none before the first event.
    Pieces cut();

private:
    // A record with its place in the stream.
    using Kept = std::pair<std::uint64_t, std::string>;

    struct Process {
        std::optional<Pid> forkedFrom;                                 // while it has that process's mappings
        std::map<std::pair<RecordType, std::uint64_t>, Kept> records;  // each by its thread or address
        std::uint64_t startTime = 0;
        std::uint64_t exitTime = 0;
        std::uint64_t exitSlice = 0;
    };

    std::size_t sizeOfRecordAt(std::string_view data) const;  // 0 while it is not whole
    void closeSlice();
    void retire(const std::string& slice);
    void remember(const Record& record, std::string_view bytes);
    void forgetDeadProcesses();

    std::size_t m_mostSlices;
    std::endian m_order = std::endian::little;
    std::string m_unread;
    std::string m_preamble;
    std::string m_current;
    bool m_hasEvents = false;
    std::deque<std::shared_ptr<const std::string>> m_slices;
    std::size_t m_bytes = 0;

    HashMap<Pid, Process> m_processes;
    std::uint64_t m_retiredSlices = 0;
    std::uint64_t m_retiredRecords = 0;
};

}  // namespace ember
