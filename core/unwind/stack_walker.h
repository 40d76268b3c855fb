#pragma once

#include "core/base/ids.h"
#include "core/unwind/unwind_state.h"

#include <boost/container/small_vector.hpp>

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
    explicit StackWalker(const UnwindState& state) : m_state(state) {}

    // Inside the frame's current instruction. In a caller that is the call, just before the return address,
    // which may already belong to another function.
    ProcessAddress address() const {
        return ProcessAddress{m_state[architecture().programCounter] - (m_isInterrupted ? 0 : 1)};
    }
    std::uint64_t stackPointer() const { return m_state[architecture().stackPointer]; }
    // Whether the frame was interrupted by the sample or a signal, and so is not at a call.
    bool isInterrupted() const { return m_isInterrupted; }
    const Architecture& architecture() const { return m_state.architecture(); }

    // The frame's registers, with every saved one restored.
    UnwindState registers() const;
    // For a visitor: a walker that only tells this frame, as if it were at another address.
    StackWalker movedTo(ProcessAddress address) const {
        StackWalker moved(m_state);
        moved.m_state.set(architecture().programCounter, raw(address));
        return moved;
    }
    // Nothing if it is unknown, or the architecture has none that can be followed.
    std::optional<std::uint64_t> framePointer() const;
    // Whether the frame pointer points at this frame's record, as it does not in a prologue or an epilogue.
    bool hasSetUpRecord(const FrameRule& rule) const;
    // Moves to a caller of which only the return address is known. The walker cannot step from there.
    void skipTo(std::uint64_t returnAddress) { returnTo(returnAddress, false); }

    void maskAddress(std::uint64_t mask) {
        m_state.set(architecture().programCounter, m_state[architecture().programCounter] & mask);
    }

    // After any result but InCaller, the walker cannot step again. Most stacks have only plain frames, so saved
    // registers are restored lazily.
    WalkResult step(const FrameRule& rule) {
        const std::uint64_t cfa = m_state.wrapped(stackPointer() + rule.cfa.offset);
        if (!rule.isPlain || !m_state.isInCopy(cfa + rule.returnAddress.offset))
            return stepInFull(rule);
        m_unrestored.emplace_back(&rule, cfa);
        m_state.set(architecture().stackPointer, cfa);
        return returnTo(m_state.wordAt(cfa + rule.returnAddress.offset), false);
    }

    // The same for a rule whose `usualFrameSize` is known, which avoids waiting for the rule to load from memory.
    [[gnu::always_inline]] WalkResult step(const FrameRule& rule, std::uint16_t frameSize) {
        const std::uint64_t cfa = m_state.wrapped(stackPointer() + frameSize);
        const std::uint64_t top = cfa - architecture().wordSize;
        if (frameSize == 0 || !m_state.isInCopy(top))
            return step(rule);
        m_unrestored.emplace_back(&rule, cfa);
        m_state.set(architecture().stackPointer, cfa);
        return returnTo(m_state.wordAt(top), false);
    }

    // The size of a plain frame with the return address at its top, or else 0.
    static std::uint16_t usualFrameSize(const FrameRule* rule, const Architecture& architecture) {
        const bool isUsual = rule && rule->isPlain && rule->returnAddress.offset == -architecture.wordSize &&
                             std::in_range<std::uint16_t>(rule->cfa.offset);
        return isUsual ? static_cast<std::uint16_t>(rule->cfa.offset) : 0;
    }

private:
    struct Frame {
        // For emplace_back: copying a freshly built Frame would stall the CPU.
        Frame(const FrameRule* itsRule, std::uint64_t itsCfa) : rule(itsRule), cfa(itsCfa) {}

        const FrameRule* rule;
        std::uint64_t cfa;
    };

    WalkResult returnTo(std::uint64_t returnAddress, bool isInterrupted) {
        returnAddress &= architecture().codeAddressMask;
        m_state.set(architecture().programCounter, returnAddress);
        m_isInterrupted = isInterrupted;
        return returnAddress == 0 ? WalkResult::Complete : WalkResult::InCaller;
    }

    WalkResult stepInFull(const FrameRule& rule);
    void restoreSaved(Frame frame);
    bool needsOnlyFramePointer(const FrameRule& rule) const;
    bool restoreFromLatest(std::uint8_t number);  // false unless the last frame to save it lies in the copy
    // Whether the rule gives a value.
    bool apply(const ValueRule& rule, std::uint64_t cfa, std::uint64_t& value);
    bool applyUnusual(const ValueRule& rule, std::uint64_t cfa, std::uint64_t& value);
    void restoreDerived(const FrameRule& rule, std::uint64_t cfa);
    WalkResult failure() const;

    UnwindState m_state;
    boost::container::small_vector<Frame, 128> m_unrestored;
    bool m_isInterrupted = true;
    std::optional<std::uint64_t> m_unreadableAddress;
};

}  // namespace ember
