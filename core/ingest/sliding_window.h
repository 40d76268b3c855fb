#pragma once

#include "core/ingest/ingest.h"

namespace ember {

// The records behind one snapshot of a sliding window. They share their bytes with the window.
struct WindowRecords {
    using Numbered = std::shared_ptr<const std::pair<std::uint64_t, std::string>>;  // by its position in the stream

    std::vector<Numbered> earlier;  // from before the window, and still in effect
    std::vector<SharedBytes> blocks;

    // Writes them in perf's pipe format, as a self-contained recording.
    void write(const std::function<void(std::string_view bytes)>& append) const;
};

// The last few slices of perf's pipe: ingested, for showing, and as records, for saving.
class SlidingWindow {
public:
    static constexpr std::size_t maxBytes = 256 << 20;  // beyond it, slices leave early

    SlidingWindow(LoadOptions options, Progress& progress);

    // Adds a slice, which may begin and end inside a record. After the last one, no sample is held back.
    void advance(std::string_view bytes, std::size_t keptSlices, bool isLast = false);

    // Until it has, there is nothing to take a snapshot of.
    bool hasBegun() const { return m_pipe->hasBegun(); }
    Ingest& ingest() { return m_ingest; }
    const Metadata& metadata() const { return m_pipe->metadata; }
    // Without the samples and switches before that time.
    WindowRecords records(Nanoseconds from = 0) const;
    TimeSpan span() const { return {m_start, m_ingest.fedUntil()}; }  // of which it has all records
    std::size_t size() const { return m_size; }
    std::size_t sliceCount() const { return m_slices.size(); }

private:
    struct Slice {
        std::vector<SharedBytes> blocks;
        std::size_t size = 0;
        Nanoseconds end = 0;
    };

    struct Process {
        std::optional<Pid> forkedFrom;  // while it has that process's mappings
        std::map<std::pair<RecordType, std::uint64_t>, WindowRecords::Numbered> records;  // each by thread or address
    };

    std::unique_ptr<BlockSource> openPipe();
    SharedBytes withoutEarlier(const std::string& block, Nanoseconds from) const;
    void expire(const std::string& block);
    void keepIfLasting(const Record& record, std::string_view bytes);
    void forgetEndedTasks();

    PipeBlocks* m_pipe = nullptr;
    Ingest m_ingest;
    std::deque<SharedBytes> m_unsliced;
    std::deque<Slice> m_slices;
    std::size_t m_size = 0;
    Nanoseconds m_start = 0;

    std::vector<WindowRecords::Numbered> m_metadata;
    HashMap<Pid, Process> m_processes;
    std::uint64_t m_expiredRecords = 0;
};

}  // namespace ember
