#include "core/ingest/stack_reader.h"

#include "core/base/byte_reader.h"

#include <algorithm>
#include <cstring>

namespace ember {
namespace {

// The number of whole `ItemSize`-byte items at the end that are equal in both. Successive stacks share dozens of
// callers, so they are compared in strides.
template <std::size_t ItemSize>
std::size_t sharedTail(Bytes a, Bytes b) {
    constexpr std::size_t stride = 32;
    const std::size_t most = std::min(a.size(), b.size());
    std::size_t shared = 0;
    const auto extendBy = [&]<std::size_t Size>() {
        while (shared + Size <= most &&
               std::memcmp(a.last(shared + Size).data(), b.last(shared + Size).data(), Size) == 0)
            shared += Size;
    };
    extendBy.template operator()<stride>();
    extendBy.template operator()<ItemSize>();
    return shared / ItemSize;
}

constexpr std::size_t defaultDepthLimit = 127;  // kernel.perf_event_max_stack

CpuMode modeAfter(CallChainContext marker) {
    switch (marker) {
    case CallChainContext::Kernel:
        return CpuMode::Kernel;
    case CallChainContext::User:
    case CallChainContext::UserDeferred:
        return CpuMode::User;
    case CallChainContext::Guest:
    case CallChainContext::GuestKernel:
        return CpuMode::GuestKernel;
    case CallChainContext::GuestUser:
        return CpuMode::GuestUser;
    default:
        return CpuMode::Hypervisor;
    }
}

// If the user frames come from elsewhere, the chain gives at most the address that entered the kernel.
std::size_t userFramesFromChain(StackKind kind) {
    if (kind == StackKind::Dwarf)
        return 0;
    return kind == StackKind::BranchRecords ? 1 : SIZE_MAX;
}

bool isAtMarker(ByteReader chain) {
    return chain.u64("call chain") >= raw(CallChainContext::First);
}

}  // namespace

StackKind stackKindOf(const EventAttr& attr) {
    if (attr.fields.has(SampleField::UserRegisters) && attr.fields.has(SampleField::UserStack))
        return StackKind::Dwarf;
    if (attr.fields.has(SampleField::BranchStack) && attr.branchOptions.has(BranchOption::CallStack))
        return StackKind::BranchRecords;
    return attr.fields.has(SampleField::CallChain) ? StackKind::FramePointers : StackKind::None;
}

bool samplesLinkRegister(const EventAttr& attr, std::string_view machine) {
    constexpr unsigned linkRegisterBit = 30;
    return attr.fields.has(SampleField::UserRegisters) && ((attr.userRegisters >> linkRegisterBit) & 1U) != 0 &&
           (machine.starts_with("aarch64") || machine == "arm64") && stackKindOf(attr) == StackKind::FramePointers;
}

void StackReader::startBlock(const SampleBlock& block) {
    m_code.setPaths(*block.paths);
    m_machine = block.machine;
    m_lastRun = {};
    m_lastFrames.clear();
}

void StackReader::start(const LocatedSample& located) {
    m_located = &located;
    m_frames.clear();
    m_run = {};
    m_cookie.reset();
    m_userLeaf.reset();
}

StackReader::Stack StackReader::finish() {
    const std::size_t kept =
        sharedTail<sizeof(LocationId)>(std::as_bytes(std::span(m_frames)), std::as_bytes(std::span(m_lastFrames)));
    m_lastFrames.swap(m_frames);
    m_lastRun = m_run;
    return {m_lastFrames, kept, m_cookie};
}

// The leaf is always the sample's own instruction pointer. With precise events it is more exact than the chain,
// which starts where the interrupt struck, so it replaces the chain's first address.
StackReader::Stack StackReader::read(const LocatedSample& located, const Sample& sample) {
    start(located);
    const EventAttr& attr = *located.attr;
    const CpuMode mode = located.record->cpuMode() == CpuMode::Unknown ? CpuMode::User : located.record->cpuMode();
    const bool hasIp = attr.fields.has(SampleField::Ip);
    if (hasIp)
        add(mode, sample.head.ip);

    const std::size_t chainLength = addChain(sample.tail.callChain, mode, hasIp);
    const StackKind kind = stackKindOf(attr);
    if (kind == StackKind::Dwarf)
        addUnwoundFrames(sample, hasIp && mode == CpuMode::User);
    else if (kind == StackKind::BranchRecords)
        addCallRecords(sample.tail.branches);
    else if (chainLength == (attr.maxStack == 0 ? defaultDepthLimit : attr.maxStack) && !m_cookie)
        add(FrameKind::DepthLimit);
    if (m_userLeaf && sample.tail.abi == RegisterAbi::Bits64 && samplesLinkRegister(attr, m_machine))
        addCallerInLinkRegister(sample);

    if (m_frames.empty())
        add(FrameKind::UnmappedAddress);
    return finish();
}

StackReader::Stack StackReader::readDeferred(const LocatedSample& located, const DeferredChainRecord& record) {
    start(located);
    addChain(record.callChain, CpuMode::User, false);
    return finish();
}

void StackReader::readBranches(ByteReader records, std::vector<TakenBranch>& branches) {
    using enum TakenBranch::Prediction;
    while (!records.atEnd()) {
        const BranchRecord record = BranchRecord::read(records);
        if (record.from == ProcessAddress{} && record.to == ProcessAddress{})  // an unused LBR entry
            continue;
        const auto otherwise = record.isPredicted ? Right : Unknown;
        branches.push_back({locateBranchEnd(record.from), locateBranchEnd(record.to), record.cycles,
                            record.isMispredicted ? Wrong : otherwise});
    }
}

// A branch does not say in which mode it ran, but the kernel has the top of the address space.
LocationId StackReader::locateBranchEnd(ProcessAddress address) {
    constexpr std::uint64_t lowestKernelOf32Bits = 0xc0000000;
    if (const CodeFacts& code = m_code.inUserCode(*m_located->user, address); code.isMapped)
        return code.location;
    const bool has32Bits = m_machine.ends_with("86") || m_machine.starts_with("armv");
    const bool isInKernel = raw(address) > (has32Bits ? lowestKernelOf32Bits : INT64_MAX);
    return isInKernel ? m_code.inKernel(*m_located->kernel, address) : m_code.ofUnmapped(address);
}

// A chain consists of runs of addresses, each after a PERF_CONTEXT marker.
std::size_t StackReader::addChain(ByteReader chain, CpuMode sampleMode, bool hasLeaf) {
    const std::size_t userLimit = userFramesFromChain(stackKindOf(*m_located->attr));
    std::size_t length = 0;
    for (CpuMode mode = sampleMode; !chain.atEnd();) {
        if (isAtMarker(chain)) {
            const CallChainContext marker{chain.u64("call chain")};
            mode = modeAfter(marker);
            if (marker == CallChainContext::UserDeferred && !chain.atEnd())
                m_cookie = chain.u64("cookie");
            continue;
        }
        const bool replacesFirst = hasLeaf && mode == sampleMode;
        // With skid, the chain can have kernel frames although the leaf is in user code. They are dropped.
        const bool isSkid = hasLeaf && mode == CpuMode::Kernel && sampleMode == CpuMode::User;
        const std::size_t limit = mode == CpuMode::User ? userLimit : SIZE_MAX;
        const std::size_t first = replacesFirst ? 1 : 0;
        if (mode == CpuMode::User && !m_userLeaf)
            m_userLeaf = {m_frames.size() - first, ProcessAddress{ByteReader(chain).u64("call chain")}};
        length += mode == CpuMode::User && limit == SIZE_MAX ? addUserRun(chain, first)
                                                             : addRun(chain, mode, first, isSkid ? 0 : limit);
        hasLeaf &= !replacesFirst;
    }
    return length;
}

// Most callers are the same as in the previous sample, so their frames are reused.
std::size_t StackReader::addUserRun(ByteReader& chain, std::size_t first) {
    const Bytes run = chain.rest();
    std::size_t shared = 0;
    if (m_located->user == m_lastRun.image)
        shared = std::min(sharedTail<8>(run.subspan(8), m_lastRun.words), m_lastRun.frameCount);
    const std::size_t before = m_frames.size();
    ByteReader own(run.first(run.size() - (8 * shared)), chain.order());
    std::size_t length = addRun(own, CpuMode::User, first, SIZE_MAX);
    if (own.atEnd()) {
        const auto reused = std::span(m_lastFrames).subspan(m_lastRun.firstFrame, m_lastRun.frameCount).last(shared);
        const bool continuesGap = shared > 0 && !m_frames.empty() && reused.front() == m_frames.back() &&
                                  reused.front() == m_code.of(FrameKind::UnmappedAddress);
        m_frames.insert(m_frames.end(), reused.begin() + (continuesGap ? 1 : 0), reused.end());
        length += shared;
    }
    chain.skip(8 * length, "call chain");

    // It can be reused only if each caller gave one frame.
    if (chain.atEnd() && m_frames.size() - before == length - first)
        m_run = {m_located->user, run, m_frames.size() - (length - 1), length - 1};
    return length;
}

// Takes the addresses up to the next marker, and adds those from `first` up to `limit`.
std::size_t StackReader::addRun(ByteReader& chain, CpuMode mode, std::size_t first, std::size_t limit) {
    std::size_t index = 0;
    for (ByteReader rest = chain; !rest.atEnd(); ++index) {
        const std::uint64_t address = rest.u64("call chain");
        if (address >= raw(CallChainContext::First))
            break;
        if (index >= first && index < limit && address != 0)  // all but the first are return addresses
            add(mode, ProcessAddress{index == 0 ? address : address - 1});
    }
    chain.skip(8 * index, "call chain");
    return index;
}

// A function that has not saved its return address has no frame record either, so the chain skips its caller.
void StackReader::addCallerInLinkRegister(const Sample& sample) {
    const Architecture& architecture = *Architecture::of(m_machine, 0, false);
    auto factsAt = [&](ProcessAddress address, std::uint64_t /*stackPointer*/) {
        return m_code.inFrame(*m_located->user, address, raw(address), architecture);
    };
    const FrameRule* rule = factsAt(m_userLeaf->address, 0).rule;
    if (!rule || !architecture.returnsToLinkRegister(*rule) || m_userLeaf->frame >= m_frames.size())
        return;
    UnwindState thread(architecture, m_located->attr->userRegisters, sample.tail.userRegisters, {});
    thread.set(architecture.stackPointer, 0);
    StackWalker walker(thread);
    if (walker.step(architecture.atFunctionEntry) != WalkResult::InCaller)
        return;
    if (const CodeFacts caller = factsOfFrame(walker, factsAt); caller.isMapped) {
        m_frames.insert(m_frames.begin() + std::ptrdiff_t(m_userLeaf->frame) + 1, caller.location);
        ++m_run.firstFrame;
    }
}

void StackReader::addUnwoundFrames(const Sample& sample, bool hasLeaf) {
    const SampleTail& tail = sample.tail;
    const CpuMode mode = m_located->record->cpuMode();
    if (tail.abi == RegisterAbi::None || mode == CpuMode::GuestKernel || mode == CpuMode::GuestUser)
        return;  // a kernel thread has no user registers
    const std::uint64_t mask = m_located->attr->userRegisters;
    const Architecture* architecture = Architecture::of(m_machine, mask, tail.abi == RegisterAbi::Bits32);
    if (!architecture) {
        add(FrameKind::UnwindFailed);
        return;
    }

    const auto before = std::ssize(m_frames);
    const WalkResult result = unwind(
        UnwindState(*architecture, mask, tail.userRegisters, tail.userStack),
        [&](ProcessAddress address, std::uint64_t stackPointer) {
            return m_code.inFrame(*m_located->user, address, stackPointer, *architecture);
        },
        m_frames);
    const bool foundNoFrame = std::ssize(m_frames) == before;
    if (hasLeaf && !foundNoFrame)
        m_frames.erase(m_frames.begin() + before);

    // The kernel cannot copy the stack of a process that is starting or ending, nor past a page that is not in memory.
    if (result == WalkResult::Complete)
        return;
    if (tail.userStack.empty() || (foundNoFrame && !hasLeaf) ||
        (result == WalkResult::PastCopy && !tail.stackFillsCopy))
        add(FrameKind::UserStackLost);
    else
        add(result == WalkResult::PastCopy ? FrameKind::CopyTooShort : FrameKind::UnwindFailed);
}

// Each entry is a call that has not returned yet; `from` is the call instruction itself.
void StackReader::addCallRecords(ByteReader branches) {
    constexpr std::size_t maxEntries = 32;
    const bool isFull = branches.left() >= maxEntries * BranchRecord::size;
    while (!branches.atEnd()) {
        if (const ProcessAddress from = BranchRecord::read(branches).from; from != ProcessAddress{})
            add(CpuMode::User, from);
    }
    if (isFull)
        add(FrameKind::DepthLimit);
}

void StackReader::add(CpuMode mode, ProcessAddress address) {
    if (mode == CpuMode::User) {
        if (const CodeFacts& code = m_code.inUserCode(*m_located->user, address); code.isMapped)
            m_frames.push_back(code.location);
        else
            add(FrameKind::UnmappedAddress);
    } else if (mode == CpuMode::Kernel) {
        m_frames.push_back(m_code.inKernel(*m_located->kernel, address));
    } else {
        add(mode == CpuMode::GuestKernel || mode == CpuMode::GuestUser ? FrameKind::Guest : FrameKind::UnmappedAddress);
    }
}

// One gap frame stands for consecutive ones: a corrupt chain can have a hundred.
void StackReader::add(FrameKind gap) {
    if (const LocationId location = m_code.of(gap); m_frames.empty() || m_frames.back() != location)
        m_frames.push_back(location);
}

}  // namespace ember
