#pragma once

#include "core/heap/heap_tally.h"
#include "core/query/filter/filter.h"
#include "tests/support/recording_builder.h"

#include <random>

namespace ember {

// Makes a heap profile from calls in time order, with stacks typed as for a RecordingBuilder.
class HeapBuilder {
public:
    using Block = std::size_t;

    // With an interval, it samples blocks as our recorder does.
    explicit HeapBuilder(std::uint64_t sampledEvery = 0, unsigned seed = 0);

    HeapBuilder& at(Nanoseconds milliseconds);
    Block allocate(const std::string& stack, std::uint64_t size);
    void free(Block block);
    void addCpuSamples(int count, const std::string& stack);  // at the present time
    Recording build();                                        // the process ends at the present time

private:
    struct Sample {
        HeapCell cell;
        Weight bytes = 0;  // 0 if it was not sampled, or is freed
        Weight allocations = 0;
    };

    std::uint64_t m_sampledEvery;
    std::mt19937_64 m_random;
    std::map<std::string, HeapOwnerId> m_owners;
    RecordingBuilder m_stacks;  // its first event has a sample for each owner
    std::vector<std::string> m_cpuStacks;
    std::vector<Nanoseconds> m_cpuTimes;
    Nanoseconds m_now = 0;
    std::vector<Sample> m_blocks;
    std::vector<HeapTick> m_ticks;
    HeapTally m_tally;
};

Filter filterOf(const Recording& recording, HeapMeasure measure, std::vector<FilterStep> steps = {});

}  // namespace ember
