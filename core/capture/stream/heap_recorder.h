#pragma once

#include "core/capture/heap/heap_feed.h"
#include "core/capture/heap/heap_stack.h"
#include "core/capture/heap/live_blocks.h"
#include "core/capture/stream/chain_writer.h"

namespace ember {

// Turns the runs of a HeapFeed into the records that core/perfdata/heap_records.h describes.
class HeapRecorder {
public:
    HeapRecorder(HeapFeed& feed, ChainWriter& writer);

    static bool isRun(const LocatedSample& located);
    void take(const LocatedSample& located, CodeCache& code, std::string_view machine);
    void finish();
    const HeapTotals& totals() const { return m_totals; }

private:
    struct Process {
        std::shared_ptr<HeapChannel> channel;
        LiveBlocks blocks;
        LiveMappings mappings;
        HashMap<std::uint64_t, HeapOwnerId> owners;         // by fingerprint
        HashMap<std::uint64_t, HeapOwnerId> earlierOwners;  // for the messages that were on their way
        int movedMappings = 0;                              // whose new place is yet to come
    };

    Process& processOf(const HeapRun& run);
    std::optional<HeapOwnerId> ownerOf(const HeapMessage& message, Process& process);
    void addOwner(Process& process, const LocatedSample& located);
    void apply(const HeapMessage& message, Process& process, bool isPaused);
    void end(Process& process);
    void write(const HeapTick& tick);
    void writeNote();

    HeapFeed& m_feed;
    ChainWriter& m_writer;
    HeapTally m_heap;
    HeapTally m_mapped;
    std::map<std::uint64_t, Process> m_processes;  // by channel
    HeapStack m_stack;                             // of the current run
    HeapTotals m_totals;
    std::uint32_t m_ownerCount = 0;
    std::uint64_t m_lost = 0;  // since the last note
    bool m_hasNote = false;
};

}  // namespace ember
