#include "core/capture/stream/sample_unwinder.h"

#include "core/capture/plan/record_settings.h"
#include "core/rings/stream_header.h"

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t cacheLine = 64;

// Readers take a sample's leaf from this field, where an interpreted method has the interpreter's address. The record
// is in our own buffer.
void setLeaf(const LocatedSample& located, ProcessAddress address) {
    if (const std::size_t offset = 8 * located.attr->fields.countOf(SampleField::Identifier);
        located.attr->fields.has(SampleField::Ip))  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
        std::memcpy(const_cast<std::byte*>(&located.record->body[offset]), &address, sizeof address);
}

}  // namespace

SampleUnwinder::SampleUnwinder(ModuleRegistry& modules, ChainWriter& writer, bool readsProcesses)
    : m_modules(modules), m_writer(writer), m_readsProcesses(readsProcesses), m_switchedStacks(writer) {}

void SampleUnwinder::addPythonFrames(PythonSampler& sampler, bool keepsSources) {
    const auto describe = [this](const ScriptRecord& record) {
        m_writer.copy({RecordType::FinishedRound, 0, asBytes(encodeScriptRecord(record))});
    };
    m_python.emplace(sampler, describe, keepsSources);
}

void SampleUnwinder::startBlock(const SampleBlock& block) {
    if (!m_code)
        m_code.emplace(m_modules, CodeCache::Load::Light);
    m_code->setPaths(*block.paths);
    m_machine = block.machine;
    m_paths = block.paths;
}

std::optional<FrameKind> SampleUnwinder::unwindFrames(const LocatedSample& located, const SampleTail& tail) {
    m_frames.clear();
    m_switch.reset();
    return unwindUserStack(*m_code, m_machine, located, tail, [&](const StackWalker& walker, const CodeFacts& code) {
        if (m_frames.empty() && code.isBytecode() && located.isInUserCode())
            setLeaf(located, walker.address());
        if (code.frameSize == 0 && !m_switch && code.rule && code.rule->switchesStack) [[unlikely]]
            m_switch = StackSwitch::at(walker, *code.rule, m_frames.size());
        m_frames.push_back({walker.stackPointer(), raw(walker.address())});
    });
}

void SampleUnwinder::visit(const LocatedSample& located) {
    const SampleTail tail = Sample::read(ByteReader(located.record->body), *located.attr).tail;
    // Unwinding would wait for one cache line after the other.
    for (std::size_t offset = 0; offset < tail.userStack.size(); offset += cacheLine)
        __builtin_prefetch(&tail.userStack[offset], 0, 2);
    bool isInKernel = located.record->cpuMode() == CpuMode::Kernel;
    const auto hit = [&](ProcessAddress address) {
        isInKernel ? void(m_code->inKernel(*located.kernel, address))
                   : void(m_code->inUserCode(*located.user, address));
    };
    hit(located.ip);
    // Beside a stack copy, the user part is what frame pointers gave, which in most programs is garbage.
    ByteReader chain = tail.callChain;
    for (chain = located.attr->hasStackCopies() ? chain.part(userPartOf(chain), "call chain") : chain;
         !chain.atEnd();) {
        if (const std::uint64_t word = chain.u64("call chain"); word >= raw(CallChainContext::First))
            isInKernel = word == raw(CallChainContext::Kernel);
        else
            hit(ProcessAddress{word});
    }
    for (ByteReader branches = tail.branches; !branches.atEnd();)
        m_code->inUserCode(*located.user, BranchRecord::read(branches).from);
    m_gap = located.attr->hasStackCopies() ? unwindFrames(located, tail) : std::nullopt;
}

void SampleUnwinder::rewrite(const LocatedSample& located) {
    visit(located);
    const StackSighting::Kind kind = sightingOf(m_gap);
    if (isTwin(*located.attr)) {
        addSighting(located, located.moment, m_gap ? StackSighting::Kind::Broken : StackSighting::Kind::Twin, 0, 0);
    } else {
        addSighting(located, located.moment, kind, 0,
                    write(located, kind == StackSighting::Kind::Cut && !m_frames.empty()));
    }
    if (kind != StackSighting::Kind::Cut || m_frames.empty()) {
        if (const auto deep = m_deepThreads.find(located.task.tid); deep != m_deepThreads.end())
            deep->second.last.reset();
    } else if (m_readsProcesses && located.attr->flags.has(AttrFlag::UseClockId)) {
        DeepThread& thread = m_deepThreads[located.task.tid];
        thread.last = located;
        if (located.attr->userStackSize < largestStackCopy && !located.attr->flags.has(AttrFlag::Frequency))
            m_twinsUntil = Clock::now() + 30s;
        else if (thread.isReadable)
            m_hasteUntil = std::max(m_hasteUntil, Clock::now() + 20ms);
    }
}

std::uint64_t SampleUnwinder::write(const LocatedSample& located, bool isCut) {
    std::optional<PythonStack> python =
        m_python ? m_python->take(*located.record, located.task.tid, located.moment, *m_paths) : std::nullopt;
    if (isCut) {
        const std::uint64_t ticket = m_writer.hold(located, {m_frames, m_gap});
        if (python)
            m_heldPython.try_emplace(ticket, std::move(*python), m_frames);
        return ticket;
    }
    if (python)
        m_writer.write(located, {python->mixWith(m_frames, m_frames.size(), !m_gap).frames, m_gap});
    else if (m_switch && m_readsProcesses && located.attr->flags.has(AttrFlag::UseClockId))
        m_switchedStacks.write(located, {m_frames, m_gap}, *m_switch);
    else
        m_writer.write(located, {m_frames, m_gap});
    return 0;
}

void SampleUnwinder::release(const StackJoiner::Verdict& verdict) {
    const auto held = m_heldPython.find(verdict.ticket);
    if (held == m_heldPython.end()) {
        m_writer.release(verdict);
        return;
    }
    auto& [python, native] = held->second;
    const std::size_t ownFrames = native.size();
    native.insert(native.end(), verdict.callers.begin(), verdict.callers.end());
    const PythonStack::Mixed mixed = python.mixWith(native, ownFrames, !verdict.callers.empty());
    const StackFrames frames = mixed.frames;
    m_writer.replaceCallers(verdict.ticket, frames.subspan(1, mixed.ownFrames - 1));
    m_writer.release({verdict.ticket, frames.subspan(mixed.ownFrames), verdict.isCertain});
    m_heldPython.erase(held);
}

// The storage never grows, so that the sightings' spans stay valid.
void SampleUnwinder::addSighting(const LocatedSample& located, Nanoseconds time, StackSighting::Kind kind,
                                 std::size_t firstFrame, std::uint64_t ticket) {
    constexpr std::size_t usualCapacity = 4096;
    const StackFrames frames = StackFrames(m_frames).subspan(firstFrame);
    if (frames.empty())
        return;
    if (!m_storage || m_storage->capacity() - m_storage->size() < frames.size()) {
        m_storage = std::make_shared<std::vector<StackFrame>>();
        m_storage->reserve(std::max(usualCapacity, frames.size()));
    }
    m_storage->insert(m_storage->end(), frames.begin(), frames.end());
    m_joiner.add(located.task.tid, {time, kind, StackFrames(*m_storage).last(frames.size()), m_storage, ticket});
}

void SampleUnwinder::endBlock() {
    if (m_switchedStacks.readProcesses(*m_code))  // nothing else in such a sample makes the rings' thread hurry
        m_hasteUntil = Clock::now() + 300ms;
    for (auto& [tid, thread] : m_deepThreads) {
        if (thread.last && Clock::now() - thread.lastRead > 400us)
            readOn(thread);
        thread.last.reset();
    }
    erase_if(m_deepThreads, [now = Clock::now()](const auto& entry) { return now - entry.second.lastRead > 1s; });
}

// Reads the stack as it is now, from the outer frames of its last sample's copy on. If those are still there, the
// result is one more sighting. Whether the sample had the same callers is for the joiner to judge.
void SampleUnwinder::readOn(DeepThread& thread) {
    constexpr std::size_t overlap = 3;  // frames
    constexpr std::size_t longestRead = 8 << 20;
    const LocatedSample& located = *thread.last;
    SampleTail tail = Sample::read(ByteReader(located.record->body), *located.attr).tail;
    unwindFrames(located, tail);
    const std::vector<StackFrame> sampled = m_frames;
    const std::size_t first = sampled.size() - std::min(sampled.size(), overlap);
    const std::size_t kept =
        std::min<std::size_t>(sampled[first].stackPointer - sampled.front().stackPointer, tail.userStack.size());
    m_longerCopy.resize(std::max(m_longerCopy.size(), kept));
    std::copy_n(tail.userStack.data(), kept, m_longerCopy.data());

    const Nanoseconds time = nowOn(located.attr->clockId);
    std::optional<FrameKind> gap = FrameKind::CopyTooShort;
    std::size_t size = std::max(thread.usualRead, 2 * tail.userStack.size());
    for (; gap == FrameKind::CopyTooShort && size <= longestRead; size *= 4) {
        m_longerCopy.resize(std::max(m_longerCopy.size(), kept + size));
        const std::size_t count = readFromProcess(located.task.tid, sampled.front().stackPointer + kept,
                                                  std::span(m_longerCopy).subspan(kept, size));
        tail.userStack = Bytes(m_longerCopy).first(kept + count);
        tail.stackFillsCopy = count == size;
        gap = unwindFrames(located, tail);
        thread.usualRead = size;
        thread.isReadable = count > 0;
    }
    thread.lastRead = Clock::now();
    if (!gap && std::ranges::mismatch(sampled, m_frames).in1 == sampled.end())
        addSighting(located, time, StackSighting::Kind::Whole, first, 0);
}

void SampleUnwinder::advance(Nanoseconds time) {
    m_joiner.advance(time, std::bind_front(&SampleUnwinder::release, this));
    m_switchedStacks.advance(time);
}

void SampleUnwinder::decideAll() {
    m_switchedStacks.decideAll();
    m_joiner.flush(std::bind_front(&SampleUnwinder::release, this));
}

StackNeeds SampleUnwinder::needs() const {
    const Clock::time_point now = Clock::now();
    return {now < m_hasteUntil, now < m_twinsUntil};
}

void SampleUnwinder::forgetCode() {
    m_code.reset();
}

}  // namespace ember
