// Finds the frames beyond a switch between Go's and C's stacks where the kernel's walk did not get them, because the C
// code keeps no frame pointers. Unwinding still tells where the other stack goes on. It is read from the process just
// after the sample, and since it may have changed by then, a StackJoiner judges whether its frames are steady.
#pragma once

#include "core/capture/stream/chain_writer.h"

namespace ember {

// A frame whose callers are on another stack, to which its frame pointer leads.
struct StackSwitch {
    const Architecture* architecture = nullptr;
    std::size_t depth = 0;          // in its stack, from the innermost frame
    std::uint64_t frameRecord = 0;  // on the other stack
    bool isCallback = false;        // from C to Go. Unwinding then skips the C frames, and goes on with the Go below

    static std::optional<StackSwitch> at(const StackWalker& walker, const FrameRule& rule, std::size_t depth);
};

class SwitchedStacks {
public:
    explicit SwitchedStacks(ChainWriter& writer) : m_writer(writer) {}

    // Holds the sample back if it lacks the frames beyond the switch.
    void write(const LocatedSample& located, UnwoundStack stack, const StackSwitch& stackSwitch);
    // Call it while the samples' block is still there. Returns whether any stack could be read.
    bool readProcesses(CodeCache& code);

    // All samples up to this time have been written.
    void advance(Nanoseconds time);
    void decideAll();

private:
    using Frames = std::vector<StackFrame>;

    struct Wanted {
        LocatedSample sample;
        StackSwitch stackSwitch;
        StackFrame edge;
        std::optional<StackFrame> callee;  // in C code, if it is at a call
        bool endsInSwitch = false;         // the other stack does not reach the start of its thread or goroutine
    };

    static bool isStillInCall(const Wanted& wanted);
    Frames readCallers(const Wanted& wanted, CodeCache& code);
    void addSighting(std::uint64_t call, StackSighting sighting, StackFrame edge, StackFrames callers);
    void release(const StackJoiner::Verdict& verdict);

    ChainWriter& m_writer;
    StackJoiner m_joiner{200'000'000};        // its threads are calls, which stay the same when a goroutine migrates
    HashMap<std::uint64_t, Wanted> m_wanted;  // by call, the last of the current block
    HashMap<std::uint64_t, Frames> m_belowCallbacks;  // by ticket; the first of each stands in for the C frames
    std::vector<std::byte> m_copy;
};

}  // namespace ember
