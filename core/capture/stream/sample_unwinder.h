#pragma once

#include "core/capture/python/python_stacks.h"
#include "core/capture/stream/chain_writer.h"
#include "core/capture/stream/stack_needs.h"
#include "core/capture/stream/switched_stacks.h"

namespace ember {

// Unwinds the samples of a running recording into a ChainWriter, and joins those that are cut.
class SampleUnwinder {
public:
    // With `readsProcesses`, the recorded processes are this machine's, and what lies past a copy is read from them.
    SampleUnwinder(ModuleRegistry& modules, ChainWriter& writer, bool readsProcesses);

    void addPythonFrames(PythonSampler& sampler, bool keepsSources);

    void startBlock(const SampleBlock& block);
    CodeCache& code() { return *m_code; }  // within a block
    void rewrite(const LocatedSample& located);
    // For a sample that stays as it is: only tells the registry which modules it hits.
    void visit(const LocatedSample& located);
    // Call it while the block is still there.
    void endBlock();

    // All samples up to this time have been given.
    void advance(Nanoseconds time);
    void decideAll();
    StackNeeds needs() const;
    // Call it before the registry or the process tracker moves anything.
    void forgetCode();

private:
    using Clock = std::chrono::steady_clock;

    struct DeepThread {
        bool isReadable = true;
        std::optional<LocatedSample> last;  // of the current block
        Clock::time_point lastRead;
        std::size_t usualRead = 0;  // bytes
    };

    // A cut stack's Python frames wait for its callers.
    struct HeldPython {
        PythonStack stack;
        std::vector<StackFrame> native;
    };

    // Returns the ticket, if it is held.
    std::uint64_t write(const LocatedSample& located, bool isCut);
    void release(const StackJoiner::Verdict& verdict);
    std::optional<FrameKind> unwindFrames(const LocatedSample& located, const SampleTail& tail);
    void addSighting(const LocatedSample& located, Nanoseconds time, StackSighting::Kind kind, std::size_t firstFrame,
                     std::uint64_t ticket);
    void readOn(DeepThread& thread);

    std::optional<CodeCache> m_code;
    ModuleRegistry& m_modules;
    ChainWriter& m_writer;
    bool m_readsProcesses;
    SwitchedStacks m_switchedStacks;
    std::string m_machine;
    std::shared_ptr<const SearchPaths> m_paths;
    std::optional<PythonStacks> m_python;
    HashMap<std::uint64_t, HeldPython> m_heldPython;  // by ticket
    StackJoiner m_joiner{200'000'000};
    std::vector<StackFrame> m_frames;                    // of the stack that was unwound last
    std::optional<FrameKind> m_gap;                      // at its root
    std::optional<StackSwitch> m_switch;                 // its innermost
    std::shared_ptr<std::vector<StackFrame>> m_storage;  // of the latest sightings
    HashMap<Pid, DeepThread> m_deepThreads;
    Clock::time_point m_hasteUntil;
    Clock::time_point m_twinsUntil;
    std::vector<std::byte> m_longerCopy;
};

}  // namespace ember
