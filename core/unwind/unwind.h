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

// Visits a thread's frames, innermost first, each with the walker and its facts. `factsAt` maps a frame's address and
// stack pointer to CodeFacts. `callers` is the kernel's frame pointer chain, if there is one; see `callersFrom`.
template <class FactsAt, class Visit>
WalkResult unwind(const UnwindState& state, FactsAt factsAt, Visit visit, ByteReader callers = {}) {
    constexpr int maxDepth = 16384;  // what the largest stack copy can hold
    const Architecture& architecture = state.architecture();
    StackWalker walker(state);
    bool hasGuessed = false;
    const FrameRule* calleesRule = nullptr;
    ProcessAddress callee{};
    for (int depth = 0; depth < maxDepth; ++depth) {
        const CodeFacts code = factsOfFrame(walker, factsAt);
        if (!code.isMapped)
            break;
        visit(std::as_const(walker), code);

        // On 32-bit ARM most code has no rule that we can read, even with a frame, so the link register may be stale.
        if (!code.rule && !architecture.withFramePointer)
            break;
        hasGuessed |= !code.rule;
        if (!code.rule && code.hasFile && walker.isInterrupted()) {
            StackWalker attempt = walker;
            if (attempt.step(architecture.atFunctionEntry) == WalkResult::InCaller &&
                factsOfFrame(attempt, factsAt).isMapped) {
                walker = attempt;
                continue;
            }
        }
        const FrameRule& rule = code.rule ? *code.rule : *architecture.withFramePointer;
        const bool isElsewhere = (code.frameSize == 0 && rule.switchesStack) ||
                                 (walker.isInterrupted() && depth > 0 && !state.isNearCopy(walker.stackPointer()));
        if (isElsewhere) [[unlikely]] {
            const std::int32_t distance = calleesRule ? std::exchange(calleesRule, nullptr)->toSkippedCaller : 0;
            const std::uint64_t skipped = distance == 0 ? 0 : raw(callee) + distance;
            if (const WalkResult result = leaveStack(walker, rule, state, callers, skipped, factsAt, visit);
                result != WalkResult::InCaller)
                return result;
            continue;
        }
        calleesRule = &rule;
        callee = walker.address();
        const WalkResult result = walker.step(rule, code.frameSize);
        if (result == WalkResult::Complete && (hasGuessed || !code.hasFile) &&
            rule.returnAddress.kind != ValueRule::Kind::Undefined)
            break;  // a zero return address from a guessed frame, or from JIT code, proves nothing
        if (result != WalkResult::InCaller)
            return result;
    }
    return WalkResult::Lost;
}

}  // namespace ember
