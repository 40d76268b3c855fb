#pragma once

#include "core/unwind/stack_walker.h"

namespace ember {

// What the unwinder is told of the code at an address.
struct CodeFacts {
    const FrameRule* rule = nullptr;
    LocationId location{};
    bool isMapped = false;
    bool hasFile = false;         // then code without a rule is hand-written or a linker's stub, and seldom has a frame
    std::uint16_t frameSize = 0;  // see StackWalker::usualFrameSize
};

// Appends the locations of a thread's frames, innermost first. `factsAt` maps a frame's address and stack pointer to
// CodeFacts.
template <class FactsAt>
WalkResult unwind(const CopiedThread& state, FactsAt factsAt, std::vector<LocationId>& frames) {
    constexpr int maxDepth = 16384;  // what the largest stack copy can hold
    const Architecture& architecture = state.architecture();
    StackWalker walker(state);
    for (int depth = 0; depth < maxDepth; ++depth) {
        const CodeFacts code = factsAt(walker.address(), walker.stackPointer());
        if (!code.isMapped)
            break;
        frames.push_back(code.location);

        if (!code.rule && code.hasFile && walker.isInterrupted()) {
            StackWalker attempt = walker;
            if (attempt.step(architecture.atFunctionEntry) == WalkResult::InCaller &&
                factsAt(attempt.address(), attempt.stackPointer()).isMapped) {
                walker = attempt;
                continue;
            }
        }
        if (!code.rule && !architecture.withFramePointer)
            break;
        const WalkResult result = walker.step(code.rule ? *code.rule : *architecture.withFramePointer, code.frameSize);
        if (result == WalkResult::Complete && !code.rule)
            break;  // a zero behind what may be no frame pointer proves nothing
        if (result != WalkResult::InCaller)
            return result;
    }
    return WalkResult::Lost;
}

}  // namespace ember
