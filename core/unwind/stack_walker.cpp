#include "core/unwind/stack_walker.h"

#include "core/unwind/expression.h"

namespace ember {

using Kind = ValueRule::Kind;

inline std::optional<std::uint64_t> StackWalker::valueOf(const ValueRule& rule, std::uint64_t cfa) {
    if (rule.kind == Kind::SavedAtCfaPlus) [[likely]] {
        const std::optional<std::uint64_t> word = m_state.readWord(cfa + rule.offset);
        if (word)
            return word;
        // In an epilogue the slot may already be popped, and then the register has the value.
        if (m_isInterrupted && m_state.isBelowCopy(cfa + rule.offset) && rule.target != architecture().programCounter)
            return m_state.get(rule.target);
        m_unreadableAddress = cfa + rule.offset;
    } else if (rule.kind == Kind::RegisterPlus) {
        if (const std::optional<std::uint64_t> base = m_state.get(rule.source))
            return m_state.wrapped(*base + rule.offset);
    } else if (rule.kind == Kind::CfaPlus) {
        return m_state.wrapped(cfa + rule.offset);
    } else if (rule.kind == Kind::Computed) {
        const Evaluation evaluation = evaluate(*rule.expression, m_state, cfa);
        m_unreadableAddress = evaluation.unreadableAddress;
        return evaluation.value;
    }
    return std::nullopt;
}

// Every rule speaks of this frame's registers, so none is overwritten until all are worked out.
inline void StackWalker::restoreRegisters(const FrameRule& rule, std::uint64_t cfa) {
    std::array<std::uint64_t, Architecture::maxRegisters>
        values;  // NOLINT(*-member-init): zeroing it shows in profiles
    std::uint64_t known = 0;
    for (const ValueRule& saved : rule.saved) {
        const std::optional<std::uint64_t> value = valueOf(saved, cfa);
        values[saved.target] = value.value_or(0);
        known |= std::uint64_t{value.has_value()} << saved.target;
    }
    m_state.set(architecture().stackPointer, cfa);
    for (const ValueRule& saved : rule.saved)
        m_state.set(saved.target,
                    ((known >> saved.target) & 1U) != 0 ? std::optional(values[saved.target]) : std::nullopt);
}

WalkResult StackWalker::step(const FrameRule& rule) {
    if (rule.returnAddress.kind == Kind::Undefined)
        return WalkResult::Complete;
    const std::optional<std::uint64_t> cfa = valueOf(rule.cfa, 0);
    const std::optional<std::uint64_t> returnAddress = cfa ? valueOf(rule.returnAddress, *cfa) : std::nullopt;
    if (!cfa || !returnAddress)
        return failure();
    const std::uint64_t caller = *returnAddress & architecture().codeAddressMask;
    if (caller == 0)
        return WalkResult::Complete;

    // The stack pointer must rise, or the walk could go round in circles. A leaf may have no frame of its own,
    // and a signal handler may run on another stack.
    const std::uint64_t stackPointer = m_state.get(architecture().stackPointer).value_or(0);
    if (!rule.isSignalFrame && (*cfa < stackPointer || (*cfa == stackPointer && !m_isInterrupted)))
        return WalkResult::Lost;

    restoreRegisters(rule, *cfa);
    m_state.set(architecture().programCounter, caller);
    m_isInterrupted = rule.isSignalFrame;
    return WalkResult::InCaller;
}

WalkResult StackWalker::failure() const {
    return m_unreadableAddress && m_state.isJustAboveCopy(*m_unreadableAddress) ? WalkResult::PastCopy
                                                                                : WalkResult::Lost;
}

}  // namespace ember
