#pragma once

#include "core/base/ids.h"
#include "core/unwind/thread_state.h"

namespace ember {

enum class WalkResult : std::uint8_t {
    InCaller,
    Complete,
    PastCopy,  // the stack goes on above the bytes that were copied
    Lost,
};

// Steps from a sample's registers up through its callers, one frame rule at a time.
class StackWalker {
public:
    explicit StackWalker(const ThreadState& state) : m_state(state) {}

    // Inside the frame's current instruction. In a caller that is the call, just before the return address,
    // which may already belong to another function.
    ProcessAddress address() const {
        return ProcessAddress{m_state.get(architecture().programCounter).value_or(0) - (m_isInterrupted ? 0 : 1)};
    }
    // Whether the frame was stopped at any instruction, by the sample or a signal, and not at a call.
    bool isInterrupted() const { return m_isInterrupted; }
    const Architecture& architecture() const { return m_state.architecture(); }

    // Unless the result is InCaller, the walker is spent.
    WalkResult step(const FrameRule& rule);

private:
    std::optional<std::uint64_t> valueOf(const ValueRule& rule, std::uint64_t cfa);
    void restoreRegisters(const FrameRule& rule, std::uint64_t cfa);
    WalkResult failure() const;

    ThreadState m_state;
    bool m_isInterrupted = true;
    std::optional<std::uint64_t> m_unreadableAddress;
};

}  // namespace ember
