#pragma once

#include "core/ingest/code_cache.h"
#include "core/ingest/sample_source.h"
#include "core/perfdata/sample.h"
#include "core/unwind/stack_joiner.h"

namespace ember {

// Unwinds a sample's copy of its user stack, and visits each frame with the walker and its CodeFacts. Returns the gap
// at the root, or nothing if the stack is whole or the thread has none.
template <class Visit>
std::optional<FrameKind> unwindUserStack(CodeCache& code, std::string_view machine, const LocatedSample& located,
                                         const SampleTail& tail, Visit visit) {
    const CpuMode mode = located.record->cpuMode();
    if (tail.abi == RegisterAbi::None || mode == CpuMode::GuestKernel || mode == CpuMode::GuestUser)
        return std::nullopt;  // a kernel thread has no user registers
    const std::uint64_t mask = located.attr->userRegisters;
    const Architecture* architecture = Architecture::of(machine, mask, tail.abi == RegisterAbi::Bits32);
    if (!architecture)
        return FrameKind::UnwindFailed;

    bool hasFrame = located.isInUserCode();
    const WalkResult result = unwind(
        UnwindState(*architecture, mask, tail.userRegisters, tail.userStack),
        [&](ProcessAddress address, std::uint64_t stackPointer) {
            return code.inFrame(*located.user, address, stackPointer, *architecture);
        },
        [&](const StackWalker& walker, const CodeFacts& facts) {
            hasFrame = true;
            visit(walker, facts);
        });
    if (result == WalkResult::Complete)
        return std::nullopt;
    // The kernel cannot copy the stack of a process that is starting or ending, nor past a page that is not in memory.
    if (tail.userStack.empty() || !hasFrame || (result == WalkResult::PastCopy && !tail.stackFillsCopy))
        return FrameKind::UserStackLost;
    return result == WalkResult::PastCopy ? FrameKind::CopyTooShort : FrameKind::UnwindFailed;
}

inline StackSighting::Kind sightingOf(std::optional<FrameKind> gap) {
    if (!gap)
        return StackSighting::Kind::Whole;
    return gap == FrameKind::CopyTooShort ? StackSighting::Kind::Cut : StackSighting::Kind::Broken;
}

}  // namespace ember
