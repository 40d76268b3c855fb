#include "core/symbols/sources/call_graph.h"

#include "core/model/clone_names.h"

#include <elf.h>

namespace ember {
namespace {

std::string_view withoutVersion(std::string_view text) {
    const std::string_view name = text.substr(0, text.find('\0'));
    return name.substr(0, name.find('@'));
}

}  // namespace

CallGraph::CallGraph(const Module& module, const ModuleFiles& files, const SymbolTable& symbols,
                     const Architecture& architecture)
    : m_binary(*files.binary), m_symbols(symbols), m_architecture(architecture), m_rules(module, files, architecture) {}

const Architecture* CallGraph::architectureOf(const ModuleFiles& files) {
    const unsigned machine = files.binary ? files.binary->machine() : EM_NONE;
    if (machine == EM_X86_64 || machine == EM_386)
        return Architecture::of("x86", 0, machine == EM_386);
    return machine == EM_AARCH64 ? Architecture::of("aarch64", 0, false) : nullptr;
}

// Without a symbol, a cold part is recognized only by starting inside a frame, and its function is unknown.
std::optional<ElfAddress> CallGraph::functionAt(ModuleOffset offset) {
    const std::optional<ElfAddress> address = m_binary.addressOf(offset);
    const std::optional<AddressRange> range = address ? rangeAt(*address) : std::nullopt;
    const bool isFunction = range && (!m_symbols.startingAt(raw(range->start)).empty() || isInPlt(m_binary, *address) ||
                                      hasLeftFrame(range->start));
    return isFunction ? std::optional(range->start) : std::nullopt;
}

bool CallGraph::isSame(ElfAddress a, ElfAddress b) {
    if (a == b)
        return true;
    const Stems ofA = stemsOf(a);
    return std::ranges::find_first_of(ofA, stemsOf(b)) != ofA.end();
}

// A cold part is named after any one of its function's aliases.
const CallGraph::Stems& CallGraph::stemsOf(ElfAddress function) {
    const auto [stems, isNew] = m_stems.try_emplace(function);
    for (const Symbol& symbol : isNew ? m_symbols.startingAt(raw(function)) : std::span<const Symbol>()) {
        std::string_view name = withoutVersion(symbol.text);
        const std::string part = removeCloneSuffixes(name);
        stems->second.push_back(boost::hash_value(std::pair(name, part)));
    }
    return stems->second;
}

CallGraph::Target CallGraph::calleeAt(ModuleOffset offset) {
    const std::optional<ElfAddress> address = m_binary.addressOf(offset);
    noteReading(address.value_or(ElfAddress{}));
    const std::optional<BranchInstruction> call =
        address ? callBefore(m_binary, ElfAddress{raw(*address) + 1}) : std::nullopt;
    return call ? targetOf(*call) : Target();
}

// Bytes that only look like a branch hardly ever target a function's start. A tail call has also popped its frame.
const std::vector<CallGraph::Site>& CallGraph::sitesIn(ElfAddress function, bool withCalls) {
    constexpr int maxCalls = 12;              // the tail calls of each have to be followed
    constexpr std::uint64_t maxBytes = 1024;  // a longer function hardly ever has fewer
    const auto [sites, isNew] = m_sites.try_emplace({function, withCalls});
    const std::optional<AddressRange> range = isNew && !isInPlt(m_binary, function) ? rangeAt(function) : std::nullopt;
    if (!range)
        return sites->second;
    if (withCalls && range->size > maxBytes)
        return sites->second = {Site()};
    noteReading(range->start);
    const std::vector<BranchInstruction> branches = possibleBranchesIn(m_binary, *range);
    const auto isIndirectCall = [](const BranchInstruction& branch) {
        return branch.isCall && branch.via == BranchInstruction::Via::Register;
    };
    if (withCalls && (std::ranges::count_if(branches, &BranchInstruction::isCall) > maxCalls ||
                      std::ranges::any_of(branches, isIndirectCall)))
        return sites->second = {Site()};
    for (const BranchInstruction& branch : branches) {
        const bool isDirect = branch.via == BranchInstruction::Via::Address;
        if ((branch.isCall && !withCalls) || (isDirect && raw(branch.target) - raw(range->start) < range->size))
            continue;
        const Target target = targetOf(branch);
        const std::optional<ModuleOffset> offset = m_binary.offsetOf(ElfAddress{raw(branch.end) - 1});
        if (offset && (target.isKnown() || !isDirect) && (branch.isCall || hasLeftFrame(branch.start)))
            sites->second.push_back({*offset, target});
    }
    return sites->second;
}

bool CallGraph::mayCall(ElfAddress function, std::optional<ElfAddress> callee) {
    const std::optional<AddressRange> range = rangeAt(function);
    if (!range)
        return true;
    noteReading(range->start);
    std::vector<BranchInstruction> calls = possibleBranchesIn(m_binary, *range);
    std::erase_if(calls, std::not_fn(&BranchInstruction::isCall));
    const auto fits = [&](const BranchInstruction& call) {
        return call.via != BranchInstruction::Via::Address || call.target == callee || isInPlt(m_binary, call.target);
    };
    const auto isClone = [&](const BranchInstruction& call) { return callee && isSame(call.target, *callee); };
    return std::ranges::any_of(calls, fits) || std::ranges::any_of(calls, isClone);
}

std::optional<AddressRange> CallGraph::rangeAt(ElfAddress address) {
    const Symbol* symbol = m_symbols.find(raw(address));
    const bool isStub = (!symbol || !symbol->hasSize) && isInPlt(m_binary, address);
    const SymbolTable& table = isStub ? stubs() : m_symbols;
    if (symbol = isStub ? table.find(raw(address)) : symbol; symbol)
        return AddressRange{ElfAddress{symbol->start}, table.endOf(*symbol) - symbol->start};
    return isStub ? std::nullopt : functionRangeOf(m_binary, address);
}

CallGraph::Target CallGraph::targetOf(const BranchInstruction& branch) {
    if (branch.via != BranchInstruction::Via::Slot)
        return branch.via == BranchInstruction::Via::Address ? targetAt(branch.target) : Target();
    const auto slot = gotTargets().find(raw(branch.target));
    if (slot == gotTargets().end())
        return {};
    return slot->second.name.empty() ? targetAt(slot->second.own)
                                     : Target{std::nullopt, withoutVersion(slot->second.name)};
}

CallGraph::Target CallGraph::targetAt(ElfAddress address) {
    if (address == ElfAddress{} || !m_binary.offsetOf(address))
        return {};
    const std::span<const Symbol> symbols = m_symbols.startingAt(raw(address));
    if (!symbols.empty() && symbols.front().hasSize && !symbols.front().name().ends_with("$plt"))
        return {address};
    if (isInPlt(m_binary, address)) {
        const Symbol* stub = stubs().find(raw(address));
        return stub ? Target{ElfAddress{stub->start}, withoutVersion(stub->text)} : Target();
    }
    const std::optional<AddressRange> range = rangeAt(address);
    return range && range->start == address ? Target{address} : Target();
}

// Whether the stack is as at function entry. Old aarch64 compilers omit epilogue CFI, but that code is never misread.
bool CallGraph::hasLeftFrame(ElfAddress address) {
    const std::optional<ModuleOffset> offset = m_binary.offsetOf(address);
    const FrameRule* rule = offset && !m_architecture.linkRegister ? m_rules.at(*offset) : nullptr;
    const ValueRule& entry = m_architecture.atFunctionEntry.cfa;
    return !rule ||
           (rule->cfa.kind == entry.kind && rule->cfa.source == entry.source && rule->cfa.offset == entry.offset);
}

// The kernel maps the pages around each fault, which for a large program would soon be all of its code.
void CallGraph::noteReading(ElfAddress address) {
    constexpr std::uint64_t mappedTogether = 64 << 10;
    constexpr std::size_t maxStretches = 32;
    if (const std::uint64_t stretch = raw(address) / mappedTogether; std::ranges::count(m_stretches, stretch) == 0)
        m_stretches.push_back(stretch);
    if (m_stretches.size() > maxStretches) {
        if (const ElfSection* text = m_binary.section(".text"))
            m_binary.release(m_binary.bytesFrom(ElfAddress{text->address}));
        m_stretches.clear();
    }
}

const GotTargets& CallGraph::gotTargets() {
    return m_slots ? *m_slots : m_slots.emplace(readGotTargets(m_binary, m_symbols));
}

const SymbolTable& CallGraph::stubs() {
    return m_stubs ? *m_stubs : m_stubs.emplace(readPltStubs(m_binary, gotTargets()));
}

}  // namespace ember
