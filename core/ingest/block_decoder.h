#pragma once

#include "core/ingest/stack_reader.h"

namespace ember {

struct DecodedSample {
    enum class Role : std::uint8_t { Whole, AwaitsUserFrames, UserFrames };

    Nanoseconds time = 0;
    Weight weight = 0;
    std::uint64_t cookie = 0;  // pairs the two roles that are not Whole
    const EventAttr* attr = nullptr;
    EventId event{};
    ThreadId thread{};
    // Successive stacks differ little, so each is told as a change to the one before it in the block.
    std::uint32_t keptFrames = 0;
    std::uint32_t newFrames = 0;
    std::uint32_t counters = 0;  // where there are any, they give the weights
    BranchRun branches;          // in the block's
    PayloadId payload{};         // likewise
    Cpu cpu = 0;
    Role role = Role::Whole;
};

struct DecodedBlock {
    std::vector<DecodedSample> samples;
    std::vector<LocationId> frames;      // each sample's new ones, outermost first
    std::vector<CounterValue> counters;  // each sample's
    std::vector<TakenBranch> branches;
    Payloads payloads;
    Anomalies anomalies;
};

// The pipeline's parallel stage; each worker has one.
class BlockDecoder {
public:
    BlockDecoder(ModuleRegistry& modules, bool keepsFields) : m_stacks(modules), m_keepsFields(keepsFields) {}

    DecodedBlock decode(const SampleBlock& block);

private:
    [[gnu::always_inline]] inline void prefetch(const PlacedSample& placed);
    void decodeSample(const PlacedSample& placed, const Sample& sample, DecodedBlock& decoded);
    void decodeDeferred(const PlacedSample& placed, std::endian order, DecodedBlock& decoded);

    StackReader m_stacks;
    bool m_keepsFields;
    std::size_t m_mostFrames = 0;  // in a block
};

}  // namespace ember
