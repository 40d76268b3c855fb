#pragma once

#include "core/ingest/interpreted_frame.h"
#include "core/ingest/sample_source.h"
#include "core/perfdata/sample.h"
#include "core/unwind/stack_joiner.h"

namespace ember {

// Returns how the walk ends, if the frame's callers cannot be had.
template <class Visit>
std::optional<WalkResult> visitInterpreted(CodeCache& code, const ProcessImage& image, const StackWalker& walker,
                                           const CodeFacts& facts, Visit& visit) {
    using enum InterpretedFrame::Status;
    const auto frame =
        InterpretedFrame::read(walker.registers(), walker.isInterrupted(), facts.rule->bytecodeSlot, code, image);
    if (frame.status == PastCopy && !walker.isInterrupted())
        return WalkResult::PastCopy;
    if (frame.status == Named)
        visit(walker.movedTo(frame.address), frame.facts);
    else
        visit(walker, facts);
    return frame.status == Unlinked ? std::optional(WalkResult::Lost) : std::nullopt;
}

// Where the user part of a call chain starts, at its marker; the chain's size if it has none.
inline std::size_t userPartOf(ByteReader chain) {
    std::size_t offset = 0;
    while (!chain.atEnd() && CallChainContext{chain.u64("call chain")} != CallChainContext::User)
        offset += 8;
    return offset;
}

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

    constexpr std::size_t markerAndLeaf = 16;
    const ByteReader& chain = tail.callChain;
    const ByteReader callers = chain.ahead(std::min(userPartOf(chain) + markerAndLeaf, chain.left()), "call chain");
    bool hasFrame = located.isInUserCode();
    std::optional<WalkResult> earlyEnd;
    const WalkResult walked = unwind(
        UnwindState(*architecture, mask, tail.userRegisters, tail.userStack),
        [&](ProcessAddress address, std::uint64_t stackPointer) {
            return code.inFrame(*located.user, address, stackPointer, *architecture);
        },
        [&](const StackWalker& walker, const CodeFacts& facts) {
            hasFrame = true;
            if (earlyEnd)
                return;
            if (facts.rule && facts.rule->bytecodeSlot != 0) [[unlikely]]
                earlyEnd = visitInterpreted(code, *located.user, walker, facts, visit);
            else
                visit(walker, facts);
        },
        callers);
    const WalkResult result = earlyEnd.value_or(walked);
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
