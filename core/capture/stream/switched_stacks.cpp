#include "core/capture/stream/switched_stacks.h"

#include "core/python/process_memory.h"
#include "core/rings/stream_header.h"

#include <boost/container_hash/hash.hpp>

namespace ember {

// With a link register, a frame record does not tell where its caller's frame starts.
std::optional<StackSwitch> StackSwitch::at(const StackWalker& walker, const FrameRule& rule, std::size_t depth) {
    const Architecture& architecture = walker.architecture();
    const std::optional<std::uint64_t> record = walker.framePointer();
    const bool isCallback = rule.cfa.source == architecture.stackPointer;
    if (!record || depth == 0 || architecture.linkRegister || rule.growsStack ||
        (isCallback && walker.hasSetUpRecord(rule)))
        return std::nullopt;
    return StackSwitch{&architecture, depth, *record, isCallback};
}

void SwitchedStacks::write(const LocatedSample& located, UnwoundStack stack, const StackSwitch& stackSwitch) {
    const std::size_t depth = stackSwitch.depth;
    const StackFrames inner = stack.frames.first(depth + 1);
    const StackFrames outer = stack.frames.subspan(depth + 1);
    const Wanted wanted{located,
                        stackSwitch,
                        {stackSwitch.frameRecord, inner.back().code},
                        depth > 1 && !stackSwitch.isCallback ? std::optional(inner[depth - 1]) : std::nullopt,
                        outer.size() > 1};
    const std::uint64_t call = boost::hash_value(std::tuple(
        located.task.pid, wanted.edge.stackPointer, wanted.edge.code, wanted.callee.value_or(StackFrame()).code));
    // Frames from the kernel's walk have no stack pointers of their own.
    const bool skipsC = stackSwitch.isCallback && !stack.gap && !outer.empty() &&
                        outer.front().stackPointer != inner.back().stackPointer;
    if (skipsC || (!stackSwitch.isCallback && stack.gap && outer.empty())) {
        const std::uint64_t ticket = m_writer.hold(located, {inner, FrameKind::UnwindFailed});
        if (skipsC)
            m_belowCallbacks[ticket].assign(outer.begin(), outer.end());
        m_wanted.insert_or_assign(call, wanted);
        addSighting(call, {.time = located.moment, .kind = StackSighting::Kind::Cut, .ticket = ticket}, wanted.edge,
                    {});
        return;
    }
    m_writer.write(located, stack);
    if (!stack.gap && !stackSwitch.isCallback)
        addSighting(call, {located.moment, StackSighting::Kind::Whole}, wanted.edge, outer);
}

// The joiner needs the stack pointers in order, and those past the edge are of no interest.
void SwitchedStacks::addSighting(std::uint64_t call, StackSighting sighting, StackFrame edge, StackFrames callers) {
    auto frames = std::make_shared<Frames>(callers.size() + 1, edge);
    std::ranges::transform(callers, frames->begin() + 1,
                           [](const StackFrame& caller) { return StackFrame{UINT64_MAX, caller.code}; });
    sighting.frames = *frames;
    sighting.storage = std::move(frames);
    m_joiner.add(call, std::move(sighting));
}

bool SwitchedStacks::readProcesses(CodeCache& code) {
    bool hasRead = false;
    for (const auto& [call, wanted] : m_wanted) {
        const Nanoseconds time = nowOn(wanted.sample.attr->clockId);
        const Frames callers = readCallers(wanted, code);
        hasRead |= !callers.empty();
        if (!callers.empty() && isStillInCall(wanted))
            addSighting(call, {time, StackSighting::Kind::Whole}, wanted.edge, callers);
    }
    m_wanted.clear();
    return hasRead;
}

// Whether the thread's latest switch was to the same C function.
bool SwitchedStacks::isStillInCall(const Wanted& wanted) {
    if (!wanted.callee)
        return true;
    std::uint64_t returnAddress = 0;
    readFromProcess(wanted.sample.task.tid, wanted.callee->stackPointer - sizeof returnAddress,
                    std::as_writable_bytes(std::span(&returnAddress, 1)));
    return returnAddress == wanted.callee->code + 1;
}

// Empty unless they end as that stack must. In Go 1.13, `nanotime` leaves the frame pointer at its own return address.
// That is also where the caller's next call puts its own.
SwitchedStacks::Frames SwitchedStacks::readCallers(const Wanted& wanted, CodeCache& code) {
    constexpr std::size_t longestRead = 1 << 20;
    const Architecture& architecture = *wanted.stackSwitch.architecture;
    const std::uint64_t record = wanted.stackSwitch.frameRecord;
    std::uint64_t firstWord = 0;
    readFromProcess(wanted.sample.task.tid, record, std::as_writable_bytes(std::span(&firstWord, 1)));
    const bool isReturnAddress = !wanted.stackSwitch.isCallback &&
                                 code.inFrame(*wanted.sample.user, ProcessAddress{firstWord - 1}, 0, architecture).rule;
    const FrameRule& atEdge = isReturnAddress ? architecture.atFunctionEntry : *architecture.withFramePointer;
    Frames frames;
    const FrameRule* outermost = nullptr;
    WalkResult result = WalkResult::PastCopy;
    for (std::size_t size = 4096; result == WalkResult::PastCopy && size <= longestRead; size *= 4) {
        m_copy.resize(std::max(m_copy.size(), size));
        const std::size_t count = readFromProcess(wanted.sample.task.tid, record, std::span(m_copy).first(size));
        UnwindState state(architecture, record, Bytes(m_copy).first(count));
        state.set(architecture.withFramePointer->cfa.source, record);
        state.set(architecture.programCounter, wanted.edge.code);
        frames.clear();
        result = unwind(
            state,
            [&](ProcessAddress address, std::uint64_t stackPointer) {
                return stackPointer == record ? CodeFacts{.rule = &atEdge, .isMapped = true}
                                              : code.inFrame(*wanted.sample.user, address, stackPointer, architecture);
            },
            [&](const StackWalker& walker, const CodeFacts& facts) {
                outermost = facts.rule;
                if (walker.stackPointer() != record)
                    frames.push_back({walker.stackPointer(), raw(walker.address())});
            });
    }
    if (!outermost)
        return {};
    const bool isRoot = outermost->returnAddress.kind == ValueRule::Kind::Undefined;
    const bool endsRight = wanted.endsInSwitch ? outermost->switchesStack : isRoot;
    return endsRight ? frames : Frames();
}

void SwitchedStacks::release(const StackJoiner::Verdict& verdict) {
    const auto below = m_belowCallbacks.find(verdict.ticket);
    if (below == m_belowCallbacks.end()) {
        m_writer.release(verdict);
        return;
    }
    Frames callers(verdict.callers.begin(), verdict.callers.end());
    callers.insert(callers.end(), below->second.begin() + (callers.empty() ? 0 : 1), below->second.end());
    m_belowCallbacks.erase(below);
    m_writer.release({verdict.ticket, callers, verdict.callers.empty()});
}

void SwitchedStacks::advance(Nanoseconds time) {
    m_joiner.advance(time, std::bind_front(&SwitchedStacks::release, this));
}

void SwitchedStacks::decideAll() {
    m_joiner.flush(std::bind_front(&SwitchedStacks::release, this));
}

}  // namespace ember
