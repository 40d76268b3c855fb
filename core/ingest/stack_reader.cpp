#include "core/ingest/stack_reader.h"

#include "core/base/byte_reader.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>

namespace ember {
namespace {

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
std::size_t userFramesFromChain(const EventAttr& attr) {
    if (attr.hasStackCopies())
        return 0;
    return stackKindOf(attr) == StackKind::BranchRecords ? 1 : SIZE_MAX;
}

// The size of an unwound chain without its joined frames.
std::size_t ownPartOf(ByteReader chain) {
    const std::size_t size = chain.left();
    for (int userMarkers = 0; !chain.atEnd();) {
        if (CallChainContext{chain.u64("call chain")} == CallChainContext::User && ++userMarkers == 2)
            return size - chain.left() - 8;
    }
    return size;
}

[[gnu::always_inline]] inline bool isAtMarker(ByteReader chain) {
    return chain.u64("call chain") >= raw(CallChainContext::First);
}

}  // namespace

StackKind stackKindOf(const EventAttr& attr) {
    if (attr.hasStackCopies() || attr.hasUnwoundChains() || attr.wasUnwoundOnDevice())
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
    m_lastFrames.clear();
}

void StackReader::start(const LocatedSample& located) {
    m_located = &located;
    m_frames.clear();
    m_cookie.reset();
    m_userLeaf.reset();
    m_joinedFrames = 0;
    m_unwound.clear();
}

StackReader::Stack StackReader::finish() {
    const auto differing =
        std::ranges::mismatch(m_frames.rbegin(), m_frames.rend(), m_lastFrames.rbegin(), m_lastFrames.rend());
    const auto kept = std::size_t(differing.in1 - m_frames.rbegin());
    m_lastFrames.swap(m_frames);
    return {m_lastFrames, kept, m_cookie, m_joinedFrames, m_unwound, m_sighting};
}

std::optional<StackReader::Outline> StackReader::outline(const LocatedSample& located, const Sample& sample) {
    m_located = &located;
    const EventAttr& attr = *located.attr;
    const CpuMode mode = located.record->cpuMode();
    ByteReader chain = sample.tail.callChain;
    const bool isPlainChain =
        attr.hasUnwoundChains() ? ownPartOf(chain) == chain.left() : stackKindOf(attr) == StackKind::FramePointers;
    if (!isPlainChain || !attr.fields.has(SampleField::Ip) || chain.left() < 16)
        return std::nullopt;
    // The leaf must replace the chain's first address, as in `read`. A deferred chain has a cookie there.
    const CallChainContext marker{chain.u64("call chain")};
    if (marker != (mode == CpuMode::Kernel ? CallChainContext::Kernel : CallChainContext::User) || isAtMarker(chain))
        return std::nullopt;
    CodeFacts leaf;
    if (mode == CpuMode::User)
        leaf = m_code.inUserCode(*located.user, sample.head.ip);
    else if (mode == CpuMode::Kernel)
        leaf = {.location = m_code.inKernel(*located.kernel, sample.head.ip), .isMapped = true};
    if (!leaf.isMapped)
        return std::nullopt;

    const std::array<const void*, 3> context{&attr, located.user, located.kernel};
    std::uint64_t seed = XXH3_64bits(&context, sizeof context) + raw(mode);
    if (const Bytes registers = sample.tail.userRegisters.rest(); samplesLinkRegister(attr, m_machine))
        seed = XXH3_64bits_withSeed(registers.data(), registers.size(), seed);  // whether it counts depends on the leaf
    else
        chain.skip(8, "call chain");
    const XXH128_hash_t hash = XXH3_128bits(chain.rest().data(), chain.left());  // with a seed it is slower
    return Outline{leaf.location, {hash.low64 + seed, hash.high64 + seed}};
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

    const std::size_t chainLength = attr.hasUnwoundChains() ? 0 : addChain(sample.tail.callChain, mode, hasIp);
    if (attr.hasUnwoundChains())
        addUnwoundChain(sample.tail.callChain, mode, hasIp);
    else if (attr.hasStackCopies())
        addUnwoundFrames(sample);
    else if (stackKindOf(attr) == StackKind::BranchRecords)
        addCallRecords(sample.tail.branches);
    else if (chainLength == (attr.maxStack == 0 ? defaultDepthLimit : attr.maxStack) && !m_cookie &&
             !attr.wasUnwoundOnDevice())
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
    const std::size_t userLimit = userFramesFromChain(*m_located->attr);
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
        length += addRun(chain, mode, first, isSkid ? 0 : limit);
        hasLeaf &= !replacesFirst;
    }
    return length;
}

// Takes the addresses up to the next marker, and adds those from `first` up to `limit`.
std::size_t StackReader::addRun(ByteReader& chain, CpuMode mode, std::size_t first, std::size_t limit) {
    const std::uint64_t intoCall = m_located->attr->chainOrigin == ChainOrigin::Kernel ? 1 : 0;
    std::size_t index = 0;
    for (ByteReader rest = chain; !rest.atEnd(); ++index) {
        const std::uint64_t address = rest.u64("call chain");
        if (address >= raw(CallChainContext::First))
            break;
        if (index >= first && index < limit && address != 0)  // all but the first are return addresses
            add(mode, ProcessAddress{index == 0 ? address : address - intoCall});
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
    if (const CodeFacts caller = factsOfFrame(walker, factsAt); caller.isMapped)
        m_frames.insert(m_frames.begin() + std::ptrdiff_t(m_userLeaf->frame) + 1, caller.location);
}

void StackReader::addUnwoundFrames(const Sample& sample) {
    const std::optional<FrameKind> gap = unwindUserStack(
        m_code, m_machine, *m_located, sample.tail, [&](const StackWalker& walker, const CodeFacts& code) {
            if (m_unwound.empty() && code.isBytecode() && m_located->isInUserCode() && !m_frames.empty())
                m_frames.back() = code.location;
            m_unwound.push_back({walker.stackPointer(), raw(code.location)});
        });
    m_sighting = sightingOf(gap);
    for (const StackFrame& frame : m_unwound | std::views::drop(m_located->isInUserCode() ? 1 : 0))
        m_frames.push_back(LocationId(frame.code));
    if (gap)
        add(*gap);
}

void StackReader::addUnwoundChain(ByteReader chain, CpuMode sampleMode, bool hasLeaf) {
    const std::uint64_t end = chain.atEnd() ? 0 : chain.ahead(chain.left() - 8, "call chain").u64("call chain");
    const bool endsEarly = end > 0 && end <= unwoundChainEnds.size();
    chain = chain.part(chain.left() - (endsEarly ? 8 : 0), "call chain");
    addChain(chain.part(ownPartOf(chain), "call chain"), sampleMode, hasLeaf);
    const std::size_t ownFrames = m_frames.size();
    for (chain.skip(std::min<std::size_t>(chain.left(), 8), "call chain"); !chain.atEnd();)
        add(CpuMode::User, ProcessAddress{chain.u64("call chain") - 1});
    if (endsEarly)
        add(unwoundChainEnds.at(end - 1));
    m_joinedFrames = endsEarly ? 0 : std::uint32_t(m_frames.size() - ownFrames);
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
