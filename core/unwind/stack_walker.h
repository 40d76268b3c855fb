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
        return ProcessAddress{m_state[architecture().programCounter] - (m_isInterrupted ? 0 : 1)};
    }
    // Whether the frame was stopped at any instruction, by the sample or a signal, and not at a call.
    bool isInterrupted() const { return m_isInterrupted; }
    const Architecture& architecture() const { return m_state.architecture(); }

    // Unless the result is InCaller, the walker is spent.
    WalkResult step(const FrameRule& rule);

private:
    // Whether the rule gives a value.
    bool apply(const ValueRule& rule, std::uint64_t cfa, std::uint64_t& value);
    bool applyUnusual(const ValueRule& rule, std::uint64_t cfa, std::uint64_t& value);
    void restoreDerived(const FrameRule& rule, std::uint64_t cfa);
    WalkResult failure() const;

    ThreadState m_state;
    bool m_isInterrupted = true;
    std::optional<std::uint64_t> m_unreadableAddress;
};

}  // namespace ember
