#pragma once

#include "core/ingest/block_decoder.h"
#include "core/ingest/running_times.h"

namespace ember {

struct MergedSamples {
    Table<EventId, SampleTable> samples;  // for each attr, in time order
    StackTable stacks;                    // of provisional locations
    std::vector<TakenBranch> branches;    // likewise
    Payloads payloads;
    Anomalies anomalies;
    RunningTimes runningTimes;

    void renumber(Compaction<ThreadId>& threads, Compaction<LocationId>& locations);
};

// The pipeline's serial last stage. It takes the blocks in file order, so stack ids never depend on the workers.
class SampleMerger {
public:
    void merge(const DecodedBlock& block);
    void merge(const MergedSamples& earlier);
    // Resets all but the counters' totals. Stacks whose deferred frames never came get `lostUserStack` as their root.
    MergedSamples take(const EventList& events, LocationId lostUserStack);
    void keepCounterTotals(const Compaction<ThreadId>& threads);

private:
    // With `-e '{a,b}:S'` a sample has each counter's running total, and its weight is the increase.
    struct Reading {
        DecodedSample sample;
        StackId stack{};
        CounterValue counter;
    };

    struct WaitingSample {
        DecodedSample sample;
        std::vector<LocationId> kernelFrames;  // outermost first
        std::vector<CounterValue> counters;
    };

    using Cookie = std::pair<ThreadId, std::uint64_t>;
    using Counter = std::pair<std::uint64_t, std::optional<ThreadId>>;  // an inherited one has a total per thread
    using Counters = std::span<const CounterValue>;

    Table<StackId, StackId> findKnown(const StackTable& stacks);         // Empty for those that are new
    std::uint32_t addBranches(std::span<const TakenBranch> branches);    // returns where they start
    std::uint32_t addAccesses(std::span<const SampledAccess> accesses);  // likewise
    SampleTable& samplesOf(EventId event);
    void complete(const std::vector<WaitingSample>& samples, StackId userStack);
    void add(const DecodedSample& sample, StackId stack, Counters counters);
    void addRow(EventId event, const EventAttr& attr, const DecodedSample& sample, StackId stack, Weight weight);
    void addReadings(const EventList& events);
    void addDeferred(Cookie cookie, StackId userStack);
    void addUnwound(const DecodedBlock& block, const UnwoundSample& unwound, const DecodedSample& sample, StackId stack,
                    Counters counters);
    void join(const StackJoiner::Verdict& verdict);
    void markJoined(EventId event, std::size_t row, std::size_t frames);

    PrefixTreeBuilder<StackId, LocationId> m_stacks;
    std::vector<std::vector<StackId>> m_levels;  // a block's rows by depth; a member to reuse its memory
    MergedSamples m_merged;
    StackJoiner m_joiner{500'000'000};
    std::vector<LocationId> m_innerFrames;  // of the stack that is being joined; a member to reuse its memory
    std::uint64_t m_rowCount = 0;           // an upper bound
    std::vector<SampledAccess> m_accesses;  // of the samples that have no row yet
    std::deque<Reading> m_readings;
    HashMap<Counter, std::uint64_t> m_lastTotals;
    std::map<Cookie, std::vector<WaitingSample>> m_waiting;
    HashMap<Cookie, StackId> m_deferredStacks;
};

}  // namespace ember
