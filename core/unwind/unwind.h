#pragma once

#include "core/unwind/stack_walker.h"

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

// Visits a thread's frames, innermost first, each with the walker and its facts. `factsAt` maps a frame's address and
// stack pointer to CodeFacts.
template <class FactsAt, class Visit>
WalkResult unwind(const UnwindState& state, FactsAt factsAt, Visit visit) {
    constexpr int maxDepth = 16384;  // what the largest stack copy can hold
    const Architecture& architecture = state.architecture();
    StackWalker walker(state);
    bool hasGuessed = false;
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
