#pragma once

#include "core/ingest/user_stack.h"

namespace ember {

StackKind stackKindOf(const EventAttr& attr);
// On aarch64, perf samples the link register along with a frame pointer chain.
bool samplesLinkRegister(const EventAttr& attr, std::string_view machine);

// Gets a sample's frames from its instruction pointer, call chain, user stack copy or LBR call stack, as available.
class StackReader {
public:
    struct Stack {
        std::span<const LocationId> frames;   // innermost first, and valid until the next call
        std::size_t keptFrames = 0;           // how many outer frames it shares with the previous stack
        std::optional<std::uint64_t> cookie;  // if the user frames follow in a later record
        std::uint32_t joinedFrames = 0;       // how many outer frames the recorder took from another stack
        StackFrames unwound;                  // from its stack copy, each with its location as its code
        StackSighting::Kind sighting{};       // of those
    };

    // A frame pointer stack whose callers have not been located.
    struct Outline {
        LocationId leaf{};
        std::array<std::uint64_t, 2> fingerprint{};  // of all that determines the callers
    };

    explicit StackReader(ModuleRegistry& modules) : m_code(modules) {}

    void startBlock(const SampleBlock& block);
    // A sample's own address is the one least likely to be in the CPU cache.
    [[gnu::always_inline]] void prefetch(const LocatedSample& located) {
        m_code.prefetchUserCode(*located.user, located.ip);
    }
    // Nothing if the sample has another kind of stack, or if its leaf could merge with a gap above it.
    std::optional<Outline> outline(const LocatedSample& located, const Sample& sample);
    Stack read(const LocatedSample& located, const Sample& sample);
    Stack readDeferred(const LocatedSample& located, const DeferredChainRecord& record);
    // Appends the branches of the sample that was last read or outlined.
    void readBranches(ByteReader records, std::vector<TakenBranch>& branches);

private:
    void start(const LocatedSample& located);
    Stack finish();
    // These two return how many addresses they consumed.
    std::size_t addChain(ByteReader chain, CpuMode sampleMode, bool hasLeaf);
    std::size_t addRun(ByteReader& chain, CpuMode mode, std::size_t first, std::size_t limit);
    void addCallerInLinkRegister(const Sample& sample);
    void addUnwoundFrames(const Sample& sample);
    void addUnwoundChain(ByteReader chain, CpuMode sampleMode, bool hasLeaf);
    void addCallRecords(ByteReader branches);
    [[gnu::always_inline]] inline void add(CpuMode mode, ProcessAddress address);
    void add(FrameKind gap);
    LocationId locateBranchEnd(ProcessAddress address);

    // The innermost user frame of a call chain.
    struct UserLeaf {
        std::size_t frame = 0;
        ProcessAddress address{};
    };

    CodeCache m_code;
    std::optional<UserLeaf> m_userLeaf;
    std::string_view m_machine;
    const LocatedSample* m_located = nullptr;
    std::vector<LocationId> m_frames;
    std::vector<LocationId> m_lastFrames;
    std::optional<std::uint64_t> m_cookie;
    std::uint32_t m_joinedFrames = 0;
    std::vector<StackFrame> m_unwound;
    StackSighting::Kind m_sighting{};
};

}  // namespace ember
