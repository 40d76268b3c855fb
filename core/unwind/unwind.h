#pragma once

#include "core/unwind/frame_pointer_chain.h"

namespace ember {

// What the unwinder needs to know about the code at an address.
struct CodeFacts {
    const FrameRule* rule = nullptr;
    LocationId location{};
    bool isMapped = false;
    bool hasFile = false;         // then code without a rule is assembly or a PLT stub, and seldom has a frame
    std::uint16_t frameSize = 0;  // see StackWalker::usualFrameSize

    bool isBytecode() const { return rule && rule->isBytecode; }
};

// The facts for the walker's frame. A recording does not say how many bits pointer authentication uses, so more are
// cleared until the address is mapped.
template <class FactsAt>
[[gnu::always_inline]] inline CodeFacts factsOfFrame(StackWalker& walker, FactsAt& factsAt) {
    CodeFacts code = factsAt(walker.address(), walker.stackPointer());
    if (code.isMapped) [[likely]]
        return code;
    for (const std::uint64_t mask : walker.architecture().narrowerMasks) {
        walker.maskAddress(mask);
        if (code = factsAt(walker.address(), walker.stackPointer()); code.isMapped)
            break;
    }
    return code;
}

// The first of these return addresses, up to the start of a stack. Empty unless they get there, and each has a frame
// record, so that the next is its caller.
template <class FactsAt>
ByteReader soundPartOf(ByteReader callers, StackWalker walker, FactsAt& factsAt) {
    for (ByteReader rest = callers; !rest.atEnd();) {
        walker.skipTo(rest.u64("call chain"));
        const FrameRule* rule = factsOfFrame(walker, factsAt).rule;
        if (rule && rule->returnAddress.kind == ValueRule::Kind::Undefined)
            return callers.part(callers.left() - rest.left(), "call chain");
        if (!rule || rule->isSignalFrame || rule->cfa.kind != ValueRule::Kind::RegisterPlus ||
            walker.architecture().lacksFrameRecord(*rule))
            break;
    }
    return {};
}

// Steps from a frame that has switched stacks, or that a signal handler on a stack of its own has interrupted.
// `skippedCaller` is the return address that a switch without a frame hides, or 0.
template <class FactsAt, class Visit>
[[gnu::noinline]] WalkResult leaveStack(StackWalker& walker, const FrameRule& rule, const UnwindState& sample,
                                        ByteReader callers, std::uint64_t skippedCaller, FactsAt& factsAt,
                                        Visit& visit) {
    const std::optional<std::uint64_t> record = walker.framePointer();
    // On arm64 Go saves the frame pointer below the stack pointer, so a leaf's caller does not get its own back.
    if (record && rule.switchesStack && *record < walker.stackPointer() &&
        sample.isInCopy(*record + walker.architecture().wordSize))
        return WalkResult::Lost;
    const bool hasRecord = record && (rule.switchesStack || walker.hasSetUpRecord(rule));
    callers = hasRecord ? soundPartOf(callersFrom(*record, sample, callers), walker, factsAt) : ByteReader();
    StackWalker outer = walker;
    if (const WalkResult result = callers.atEnd() ? walker.step(rule) : WalkResult::InCaller;
        result != WalkResult::InCaller)
        return result == WalkResult::PastCopy ? WalkResult::Lost : result;  // a longer copy would not help

    const auto visitCaller = [&](std::uint64_t returnAddress) {
        outer.skipTo(returnAddress);
        if (const CodeFacts code = factsOfFrame(outer, factsAt); code.isMapped)
            visit(outer, code);
    };
    if (skippedCaller != 0 && rule.switchesStack && !rule.hasFrameRecord)
        visitCaller(skippedCaller);
    const WalkResult result = callers.atEnd() ? WalkResult::InCaller : WalkResult::Complete;
    while (!callers.atEnd())
        visitCaller(callers.u64("call chain"));
    return result;
}

// The frame that was stepped from last.
struct SteppedFrame {
    const FrameRule* rule = nullptr;
    ProcessAddress address{};

    std::uint64_t skippedCaller() const {
        return rule && rule->toSkippedCaller != 0 ? raw(address) + rule->toSkippedCaller : 0;
    }
};

// Whether the frame's caller is on a stack other than the copied one.
[[gnu::always_inline]] inline bool hasCallerElsewhere(const StackWalker& walker, const CodeFacts& code,
                                                      const UnwindState& sample) {
    return (code.frameSize == 0 && code.rule && code.rule->switchesStack) ||
           (walker.isInterrupted() && !sample.isNearCopy(walker.stackPointer()));
}

// For interrupted code without a rule: steps as if it had just been called, unless that leads to no code.
template <class FactsAt>
bool stepAsAtEntry(StackWalker& walker, FactsAt& factsAt) {
    StackWalker attempt = walker;
    if (attempt.step(walker.architecture().atFunctionEntry) != WalkResult::InCaller ||
        !factsOfFrame(attempt, factsAt).isMapped)
        return false;
    walker = attempt;
    return true;
}

// Visits a thread's frames, innermost first, each with the walker and its facts. `factsAt` maps a frame's address and
// stack pointer to CodeFacts. `callers` is the kernel's frame pointer chain, if there is one; see `callersFrom`.
template <class FactsAt, class Visit>
WalkResult unwind(const UnwindState& state, FactsAt factsAt, Visit visit, ByteReader callers = {}) {
    constexpr int maxDepth = 16384;  // what the largest stack copy can hold
    const Architecture& architecture = state.architecture();
    StackWalker walker(state);
    bool hasGuessed = false;
    SteppedFrame callee;
    for (int depth = 0; depth < maxDepth; ++depth) {
        const CodeFacts code = factsOfFrame(walker, factsAt);
        if (!code.isMapped)
            break;
        visit(std::as_const(walker), code);

        // On 32-bit ARM most code has no rule that we can read, even with a frame, so the link register may be stale.
        if (!code.rule && !architecture.withFramePointer)
            break;
        hasGuessed |= !code.rule;
        if (!code.rule && code.hasFile && walker.isInterrupted() && stepAsAtEntry(walker, factsAt))
            continue;
        const FrameRule& rule = code.rule ? *code.rule : *architecture.withFramePointer;
        const SteppedFrame previous = std::exchange(callee, {&rule, walker.address()});
        const WalkResult result =
            hasCallerElsewhere(walker, code, state)
                ? leaveStack(walker, rule, state, callers, previous.skippedCaller(), factsAt, visit)
                : walker.step(rule, code.frameSize);
        if (result == WalkResult::Complete && (hasGuessed || !code.hasFile) &&
            rule.returnAddress.kind != ValueRule::Kind::Undefined)
            break;  // a zero return address from a guessed frame, or from JIT code, proves nothing
        if (result != WalkResult::InCaller)
            return result;
    }
    return WalkResult::Lost;
}

}  // namespace ember
