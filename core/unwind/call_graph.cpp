#include "core/unwind/call_graph.h"

#include "core/model/clone_names.h"

#include <elf.h>

namespace ember {
namespace {

std::string_view withoutVersion(std::string_view text) {
    return text.substr(0, std::min(text.find('\0'), text.find('@')));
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

// Without a symbol, a cold part is known only by starting inside a frame, and its function not at all.
std::optional<ElfAddress> CallGraph::functionAt(ModuleOffset offset) {
    const std::optional<ElfAddress> address = m_binary.addressOf(offset);
    const std::optional<AddressRange> range = address ? rangeAt(*address) : std::nullopt;
    const bool isFunction = range && (!m_symbols.startingAt(raw(range->start)).empty() || isInPlt(m_binary, *address) ||
                                      hasLeftFrame(range->start));
    return isFunction ? std::optional(range->start) : std::nullopt;
}

bool CallGraph::isSame(ElfAddress a, ElfAddress b) const {
    const auto stemOf = [](const Symbol& symbol) {
        std::string_view name = withoutVersion(symbol.text);
        std::string part = removeCloneSuffixes(name);
        return std::pair(name, std::move(part));
    };
    const std::span<const Symbol> namesOfA = m_symbols.startingAt(raw(a));
    return a == b ||
           std::ranges::find_first_of(namesOfA, m_symbols.startingAt(raw(b)), {}, stemOf, stemOf) != namesOfA.end();
}

CallGraph::Target CallGraph::calleeAt(ModuleOffset offset) {
    const std::optional<ElfAddress> address = m_binary.addressOf(offset);
    const std::optional<Branch> call = address ? callBefore(m_binary, ElfAddress{raw(*address) + 1}) : std::nullopt;
    return call ? targetOf(*call) : Target();
}

// Bytes that only look like a branch hardly ever lead to the very start of a function. A tail call also has no frame.
const std::vector<CallGraph::Site>& CallGraph::sitesIn(ElfAddress function) {
    const auto [sites, isNew] = m_sites.try_emplace(function);
    const std::optional<AddressRange> range = isNew && !isInPlt(m_binary, function) ? rangeAt(function) : std::nullopt;
    for (const Branch& branch : range ? possibleBranchesIn(m_binary, *range) : std::vector<Branch>()) {
        const bool isDirect = branch.via == Branch::Via::Address;
        if (isDirect && raw(branch.target) - raw(range->start) < range->size)
            continue;
        const Target target = targetOf(branch);
        const std::optional<ModuleOffset> offset = m_binary.offsetOf(ElfAddress{raw(branch.end) - 1});
        if (offset && (target.isKnown() || !isDirect) && (branch.isCall || hasLeftFrame(branch.start)))
            sites->second.push_back({*offset, branch.isCall, target});
    }
    return sites->second;
}

std::vector<ElfAddress> CallGraph::exported(std::string_view name) {
    if (!m_exports) {
        m_exports.emplace();
        for (const Symbol& symbol : m_symbols.all()) {
            if (symbol.binding == Symbol::Binding::Local || symbol.isIndirect)
                continue;
            std::vector<ElfAddress>& versions = (*m_exports)[withoutVersion(symbol.name())];
            if (versions.empty() || versions.back() != ElfAddress{symbol.start})
                versions.push_back(ElfAddress{symbol.start});
        }
    }
    const auto found = m_exports->find(name);
    return found == m_exports->end() ? std::vector<ElfAddress>() : found->second;
}

std::optional<AddressRange> CallGraph::rangeAt(ElfAddress address) {
    const Symbol* symbol = m_symbols.find(raw(address));
    const bool isStub = (!symbol || !symbol->hasSize) && isInPlt(m_binary, address);
    const SymbolTable& table = isStub ? stubs() : m_symbols;
    if (symbol = isStub ? table.find(raw(address)) : symbol; symbol)
        return AddressRange{ElfAddress{symbol->start}, table.endOf(*symbol) - symbol->start};
    return isStub ? std::nullopt : functionRangeOf(m_binary, address);
}

CallGraph::Target CallGraph::targetOf(const Branch& branch) {
    if (branch.via == Branch::Via::Slot) {
        const auto slot = slotTargets().find(raw(branch.target));
        return slot == slotTargets().end() ? Target() : Target{std::nullopt, withoutVersion(slot->second)};
    }
    if (branch.via == Branch::Via::Register)
        return {};
    const std::span<const Symbol> symbols = m_symbols.startingAt(raw(branch.target));
    if (!symbols.empty() && symbols.front().hasSize && !symbols.front().name().ends_with("$plt"))
        return {branch.target};
    if (isInPlt(m_binary, branch.target)) {
        const Symbol* stub = stubs().find(raw(branch.target));
        return stub ? Target{ElfAddress{stub->start}, withoutVersion(stub->text)} : Target();
    }
    const std::optional<AddressRange> range = rangeAt(branch.target);
    return range && range->start == branch.target ? Target{branch.target} : Target();
}

// Whether the stack is as at a function's entry. For aarch64, older compilers describe no epilogue; code there is
// never misread, though.
bool CallGraph::hasLeftFrame(ElfAddress address) {
    const std::optional<ModuleOffset> offset = m_binary.offsetOf(address);
    const FrameRule* rule = offset && !m_architecture.linkRegister ? m_rules.at(*offset) : nullptr;
    const ValueRule& entry = m_architecture.atFunctionEntry.cfa;
    return !rule ||
           (rule->cfa.kind == entry.kind && rule->cfa.source == entry.source && rule->cfa.offset == entry.offset);
}

const SlotTargets& CallGraph::slotTargets() {
    return m_slots ? *m_slots : m_slots.emplace(readSlotTargets(m_binary, m_symbols));
}

const SymbolTable& CallGraph::stubs() {
    return m_stubs ? *m_stubs : m_stubs.emplace(readPltStubs(m_binary, slotTargets()));
}

}  // namespace ember
