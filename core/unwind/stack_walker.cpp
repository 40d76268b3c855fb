#include "core/unwind/stack_walker.h"

#include "core/unwind/expression.h"

namespace ember {

using Kind = ValueRule::Kind;

inline bool StackWalker::apply(const ValueRule& rule, std::uint64_t cfa, std::uint64_t& value) {
    if (rule.kind == Kind::SavedAtCfaPlus && m_state.isInCopy(cfa + rule.offset))
        value = m_state.wordAt(cfa + rule.offset);
    else if (rule.kind == Kind::RegisterPlus && m_state.isKnown(rule.source))
        value = m_state.wrapped(m_state[rule.source] + rule.offset);
    else
        return applyUnusual(rule, cfa, value);
    return true;
}

bool StackWalker::applyUnusual(const ValueRule& rule, std::uint64_t cfa, std::uint64_t& value) {
    if (rule.kind == Kind::CfaPlus) {
        value = m_state.wrapped(cfa + rule.offset);
        return true;
    }
    if (rule.kind == Kind::Computed) {
        const Evaluation evaluation = evaluate(*rule.expression, m_state, cfa);
        m_unreadableAddress = evaluation.unreadableAddress;
        value = evaluation.value.value_or(0);
        return evaluation.value.has_value();
    }
    if (rule.kind != Kind::SavedAtCfaPlus)
        return false;
    // An epilogue may have popped the return address into the link register already.
    const bool isPopped = m_isInterrupted && m_state.isBelowCopy(cfa + rule.offset) &&
                          rule.target != architecture().programCounter && m_state.isKnown(rule.target);
    if (isPopped)
        value = m_state[rule.target];
    else
        m_unreadableAddress = cfa + rule.offset;
    return isPopped;
}

// Every rule refers to this frame's registers, so none is overwritten until all are computed.
void StackWalker::restoreDerived(const FrameRule& rule, std::uint64_t cfa) {
    UnwindState caller = m_state;
    caller.set(architecture().stackPointer, cfa);
    for (const ValueRule& derived : rule.derived) {
        if (std::uint64_t value = 0; apply(derived, cfa, value))
            caller.set(derived.target, value);
        else
            caller.forget(derived.target);
    }
    m_state = caller;
}

void StackWalker::restoreSaved(Frame frame) {
    for (const auto [number, offset] : frame.rule->saved) {
        if (m_state.isInCopy(frame.cfa + offset))
            m_state.set(number, m_state.wordAt(frame.cfa + offset));
        else if (!m_state.isBelowCopy(frame.cfa + offset))  // below the copy, an epilogue has already popped it
            m_state.forget(number);
    }
}

UnwindState StackWalker::registers() const {
    StackWalker restored(m_state);
    for (const Frame frame : m_unrestored)
        restored.restoreSaved(frame);
    return restored.m_state;
}

std::optional<std::uint64_t> StackWalker::framePointer() const {
    const UnwindState state = registers();
    const std::optional<FrameRule>& rule = architecture().withFramePointer;
    return rule && state.isKnown(rule->cfa.source) ? std::optional(state[rule->cfa.source]) : std::nullopt;
}

bool StackWalker::hasSetUpRecord(const FrameRule& rule) const {
    const std::optional<std::uint64_t> record = framePointer();
    const UnwindState state = registers();
    if (!record || rule.cfa.kind != Kind::RegisterPlus || !state.isKnown(rule.cfa.source))
        return false;
    const auto saved =
        std::ranges::find(rule.saved, architecture().withFramePointer->cfa.source, &SavedRegister::number);
    return saved != rule.saved.end() && state[rule.cfa.source] + rule.cfa.offset + saved->offset == *record;
}

bool StackWalker::needsOnlyFramePointer(const FrameRule& rule) const {
    return rule.cfa.kind == Kind::RegisterPlus && rule.returnAddress.kind == Kind::SavedAtCfaPlus &&
           rule.derived.empty() && !m_isInterrupted &&
           std::ranges::count(rule.saved, architecture().stackPointer, &SavedRegister::number) == 0;
}

bool StackWalker::restoreFromLatest(std::uint8_t number) {
    for (const Frame frame : m_unrestored | std::views::reverse) {
        const auto saved = std::ranges::find(frame.rule->saved, number, &SavedRegister::number);
        if (saved == frame.rule->saved.end())
            continue;
        const bool isInCopy = m_state.isInCopy(frame.cfa + saved->offset);
        if (isInCopy)
            m_state.set(number, m_state.wordAt(frame.cfa + saved->offset));
        return isInCopy;
    }
    return false;
}

WalkResult StackWalker::stepInFull(const FrameRule& rule) {
    if (rule.returnAddress.kind == Kind::Undefined)
        return WalkResult::Complete;
    const bool staysLazy = needsOnlyFramePointer(rule) && restoreFromLatest(rule.cfa.source);
    if (!staysLazy) {
        for (const Frame frame : m_unrestored)
            restoreSaved(frame);
        m_unrestored.clear();
    }

    std::uint64_t cfa = 0;
    std::uint64_t returnAddress = 0;
    if (!apply(rule.cfa, 0, cfa) || !apply(rule.returnAddress, cfa, returnAddress))
        return failure();

    // The stack pointer must grow, or the walk could loop. A frameless leaf and a signal stack are the exceptions.
    if (returnAddress != 0 && !rule.isSignalFrame &&
        (cfa < stackPointer() || (cfa == stackPointer() && !m_isInterrupted)))
        return WalkResult::Lost;

    if (rule.derived.empty())
        m_state.set(architecture().stackPointer, cfa);
    else
        restoreDerived(rule, cfa);
    if (staysLazy)
        m_unrestored.emplace_back(&rule, cfa);
    else
        restoreSaved({&rule, cfa});
    return returnTo(returnAddress, rule.isSignalFrame);
}

WalkResult StackWalker::failure() const {
    return m_unreadableAddress && m_state.isJustAboveCopy(*m_unreadableAddress) ? WalkResult::PastCopy
                                                                                : WalkResult::Lost;
}

}  // namespace ember
