#include "core/capture/heap/heap_stack.h"

namespace ember {
namespace {

// Generated code has no step, since other code may take its place without notice.
std::optional<heap::Step> stepThrough(const CodeFacts& code, const Architecture& architecture) {
    using Kind = ValueRule::Kind;
    if (!code.rule || !code.hasFile || !architecture.withFramePointer)
        return std::nullopt;
    const FrameRule& rule = *code.rule;
    if (rule.returnAddress.kind == Kind::Undefined)
        return heap::Step{.kind = heap::Step::Kind::Outermost};

    const std::uint8_t framePointer = architecture.withFramePointer->cfa.source;
    const auto isNeeded = [&](std::uint8_t number) {
        return number == framePointer || number == architecture.stackPointer;
    };
    if (rule.isSignalFrame || rule.switchesStack || rule.cfa.kind != Kind::RegisterPlus || !isNeeded(rule.cfa.source) ||
        rule.returnAddress.kind != Kind::SavedAtCfaPlus ||
        std::ranges::any_of(rule.derived, isNeeded, &ValueRule::target) ||
        std::ranges::count(rule.saved, architecture.stackPointer, &SavedRegister::number) > 0)
        return std::nullopt;

    const auto saved = std::ranges::find(rule.saved, framePointer, &SavedRegister::number);
    const std::int32_t toReturnAddress = rule.returnAddress.offset;
    const std::int64_t toFramePointer = saved == rule.saved.end() ? 0 : std::int64_t{saved->offset} - toReturnAddress;
    const heap::Step step{rule.cfa.offset, std::int16_t(toReturnAddress / 8), std::int8_t(toFramePointer / 8),
                          rule.cfa.source == framePointer ? heap::Step::Kind::FromFramePointer
                                                          : heap::Step::Kind::FromStackPointer};
    const bool fits = 8 * step.returnAddress == toReturnAddress && 8 * step.framePointer == toFramePointer;
    return fits ? std::optional(step) : std::nullopt;
}

}  // namespace

void HeapStack::read(const HeapMessage::Stack& sent, HeapChannel& channel, const LocatedSample& located,
                     CodeCache& code, std::string_view machine) {
    heap::Fingerprint hash;
    std::size_t depth = 0;
    frames.clear();
    const auto add = [&](std::uint64_t returnAddress) {
        if (++depth > heap::maxFrames)
            return;
        hash.add(returnAddress);
        if (!channel.greeting().library.contains(returnAddress))
            frames.push_back({0, returnAddress - 1});
    };
    for (ByteReader addresses = sent.addresses; !addresses.atEnd();)
        add(addresses.u64("return address"));

    gap.reset();
    if (sent.head.end == heap::WalkEnd::NoStep) {
        heap::Frame inCall = sent.head.rest;
        --inCall.returnAddress;
        const SampleTail tail{.abi = RegisterAbi::Bits64,
                              .userRegisters = ByteReader(std::as_bytes(std::span(&inCall, 1))),
                              .userStack = sent.copy,
                              .stackFillsCopy = sent.copy.size() == heap::maxCopy};
        gap = unwindUserStack(code, machine, located, tail, [&](const StackWalker& walker, const CodeFacts& facts) {
            const std::uint64_t returnAddress = raw(walker.address()) + 1;
            add(returnAddress);
            if (const std::optional<heap::Step> step = stepThrough(facts, walker.architecture()))
                channel.shared().steps.add(returnAddress, sent.head.generation, *step);
        });
    }
    if (sent.head.end == heap::WalkEnd::TooDeep || depth > heap::maxFrames)
        gap = FrameKind::DepthLimit;
    else if (gap)
        hash.add(raw(*gap));
    fingerprint = hash.valueFor(sent.head.tid, sent.head.generation);
    if (frames.empty())
        frames.push_back({0, channel.greeting().library.start});
}

}  // namespace ember
