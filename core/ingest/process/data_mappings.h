// All mappings of each process, for recordings with data addresses. Code is found through the ProcessTracker instead.
#pragma once

#include "core/ingest/process/process_tracker.h"
#include "core/perfdata/side_records.h"

#include <map>
#include <set>

namespace ember {

struct DataMapping {
    ProcessAddress start{};
    ProcessAddress end{};
    std::string name;              // a path, or a name in brackets
    std::string sharedFile;        // as in DataPlace
    ProcessAddress sharedStart{};  // likewise
    bool isCode = false;

    bool isOfFile() const { return name.starts_with('/'); }
};

// The changes to the mappings, given in time order. They are replayed once the samples are in time order too.
class DataMappings {
public:
    class Replay;

    void map(Nanoseconds time, const MmapRecord& mmap);
    // The process starts over with the parent's mappings, or after `exec` with none.
    void restart(Nanoseconds time, Pid pid, std::optional<Pid> parent);
    // See ProcessTracker::retire, which must be called first.
    void retire(Nanoseconds until, const ProcessTracker& processes);

    // Without `-d`, perf records only the mappings of code.
    bool hasOnlyCode() const { return m_hasOnlyCode; }

private:
    struct Change {
        Nanoseconds time = 0;
        Pid pid = 0;
        std::shared_ptr<DataMapping> mapping;  // null for a restart
        std::optional<Pid> parent;
    };

    // By start: what is visible up to the next entry. Null for a gap.
    using Space = std::map<ProcessAddress, std::shared_ptr<const DataMapping>>;
    using Spaces = std::map<Pid, Space>;

    static void apply(const Change& change, Spaces& spaces);
    void nameFirstHeap(Pid pid, const DataMapping& heap);

    Spaces m_retired;  // the state before the first change
    std::deque<Change> m_changes;
    std::set<Pid> m_withHeap;
    bool m_hasOnlyCode = true;
};

// It must not outlive the mappings, and they must not change meanwhile.
class DataMappings::Replay {
public:
    explicit Replay(const DataMappings& mappings) : m_changes(&mappings.m_changes), m_spaces(mappings.m_retired) {}

    // The times must not decrease from call to call. Null if nothing was mapped there.
    const DataMapping* find(Nanoseconds time, Pid pid, ProcessAddress address);
    // These two answer for the time of the last `find`.
    const DataMapping* visibleAt(Pid pid, ProcessAddress address);
    // Where the next code starts, unless something other than the file at `address` lies before it.
    std::optional<ProcessAddress> codeAbove(Pid pid, ProcessAddress address);

private:
    const DataMapping* growingStackAt(Pid pid, ProcessAddress address) const;

    const std::deque<Change>* m_changes;
    std::size_t m_next = 0;
    Spaces m_spaces;
};

}  // namespace ember
