#pragma once

#include "core/ingest/stack_reader.h"
#include "core/perfdata/sampled_access.h"

namespace ember {

// Most samples have the same callers as an earlier one, and then no frame but the leaf is located or interned. A worker
// fills in the fingerprints. The merger takes that worker's samples in the same order, and fills in the stacks.
struct CallerCache {
    using Slot = std::uint16_t;

    std::array<std::uint64_t, UINT16_MAX + 1> fingerprints;
    std::array<StackId, UINT16_MAX + 1> stacks;
};

struct DecodedSample {
    enum class Role : std::uint8_t { Whole, FillsCache, UsesCache, AwaitsUserFrames, UserFrames };

    Nanoseconds time = 0;
    Weight weight = 0;
    std::uint64_t cookie = 0;  // pairs AwaitsUserFrames with UserFrames
    const EventAttr* attr = nullptr;
    EventId event{};
    ThreadId thread{};
    StackId stack{};                 // an index into the block's table
    LocationId leaf{};               // takes the place of `stack` if it uses the cache
    std::uint32_t kernelFrames = 0;  // their number, while it awaits its user frames
    std::uint32_t counters = 0;      // their number; if there are any, they give the weights
    BranchRun branches;              // an index into the block's table
    PayloadId payload{};             // likewise
    std::uint32_t access = 0;        // likewise, if its attr records one
    Cpu cpu = 0;
    CallerCache::Slot slot = 0;
    Role role = Role::Whole;
};

// What only the samples with an unwound stack have.
struct UnwoundSample {
    std::uint32_t sample = 0;  // its index in the block
    std::uint32_t joinedFrames = 0;
    std::uint32_t firstFrame = 0;  // in the block's `unwoundFrames`
    std::uint32_t frameCount = 0;
    StackSighting::Kind sighting{};
};

struct DecodedBlock {
    std::vector<DecodedSample> samples;
    StackTable stacks;                     // a stack shares rows only with the one before, so there are duplicates
    std::vector<LocationId> kernelFrames;  // of all samples in turn, outermost first
    std::vector<CounterValue> counters;    // of all samples in turn
    std::vector<TakenBranch> branches;
    std::vector<SampledAccess> accesses;
    std::vector<UnwoundSample> unwound;
    std::shared_ptr<std::vector<StackFrame>> unwoundFrames;  // null until there are any
    Nanoseconds follows = 0;  // its samples, and those of later blocks, are later than this
    std::shared_ptr<CallerCache> callers;
    Payloads payloads;
    Anomalies anomalies;
};

// The pipeline's parallel stage; each worker has one.
class BlockDecoder {
public:
    BlockDecoder(ModuleRegistry& modules, bool keepsFields) : m_stacks(modules), m_keepsFields(keepsFields) {}

    DecodedBlock decode(const SampleBlock& block);

private:
    [[gnu::always_inline]] inline void prefetch(const LocatedSample& located);
    DecodedSample& appendWithCache(const LocatedSample& located, const Sample& sample, DecodedBlock& decoded);
    DecodedSample& append(const LocatedSample& located, const StackReader::Stack& stack, DecodedBlock& decoded);
    void noteUnwinding(const StackReader::Stack& stack, DecodedBlock& decoded) const;
    void decodeSample(const LocatedSample& located, const Sample& sample, DecodedBlock& decoded);
    void decodeAccess(const LocatedSample& located, Sample sample, const SampleBlock& block, DecodedBlock& decoded);
    void decodeDeferred(const LocatedSample& located, std::endian order, DecodedBlock& decoded);

    StackReader m_stacks;
    std::shared_ptr<CallerCache> m_callers;  // null until there is a call chain
    bool m_keepsFields;
    std::vector<StackId> m_path;       // the stacks of the last sample's first 0, 1, 2… frames
    std::size_t m_maxRows = 0;         // in a block's stacks
    std::size_t m_lastFrameCount = 0;  // of the last block's unwound stacks
};

}  // namespace ember
