#include "core/symbols/sources/module_rules.h"

#include "core/symbols/elf/branches.h"
#include "core/symbols/elf/elf_symbols.h"
#include "core/symbols/elf/plt_stubs.h"

namespace ember {
namespace {

constinit const FrameRule outermost{};

// The functions whose own unwind rules would lead to garbage. GoRules knows more, but needs a table that it can read.
std::vector<std::pair<AddressRange, const FrameRule*>> stackEndsIn(const ModuleFiles& files) {
    static const FrameRule unknownCaller{.returnAddress = {ValueRule::Kind::SavedAtCfaPlus}};
    if (!files.binary || files.goTable || files.binary->runtime().stackRoots.empty())
        return {};
    const Runtime& runtime = files.binary->runtime();
    const ElfSymbols symbols(files);
    std::vector<std::pair<AddressRange, const FrameRule*>> ends;
    for (const auto& [names, rule] :
         {std::pair(&runtime.stackRoots, &outermost), {&runtime.stackSwitches, &unknownCaller}}) {
        for (const std::string_view name : *names) {
            if (const Symbol* symbol = symbols.table().named(name))
                ends.push_back({{ElfAddress{symbol->start}, symbol->end - symbol->start}, rule});
        }
    }
    return ends;
}

}  // namespace

// The program counter is restored as the return address, so its column is not read as a saved register.
ModuleRules::ModuleRules(const Module& module, const ModuleFiles& files, const Architecture& architecture)
    : m_isVdso(module.isVdso()),
      m_isLoader(module.name().starts_with("ld-")),
      m_files(files),
      m_architecture(architecture),
      m_callFrameInfo(files, architecture.programCounter, architecture.stackPointer),
      m_stackEnds(stackEndsIn(files)) {
    if (files.goTable)
        m_goRules.emplace(*files.goTable, architecture, std::bind_front(&ElfFile::bytesFrom, files.binary.get()));
}

ModuleRules::~ModuleRules() {
    if (m_files.binary)
        m_files.binary->release(m_files.binary->content());
}

const FrameRule* ModuleRules::goRuleAt(ModuleOffset offset) {
    const std::optional<ElfAddress> address = m_goRules ? m_files.addressOf(offset) : std::nullopt;
    return address ? m_goRules->at(*address) : nullptr;
}

const FrameRule* ModuleRules::at(ModuleOffset offset) {
    if (const FrameRule* rule = goRuleAt(offset))
        return rule;
    if (m_architecture.inSignalTrampoline && isSignalTrampoline(offset))
        return &*m_architecture.inSignalTrampoline;
    const std::optional<ElfAddress> address = m_files.addressOf(offset);
    if (!address)
        return nullptr;
    for (const auto& [range, rule] : m_stackEnds) {
        if (raw(*address) - raw(range.start) < range.size)
            return rule;
    }
    const FrameRule* rule = m_callFrameInfo.ruleAt(*address);
    if (m_files.binary && !(rule && rule->isSignalFrame) &&
        isFiberEntry(ElfAddress{raw(*address) + 1}, rule != nullptr))
        return &outermost;
    if (rule)
        return rule;
    if (m_architecture.linkRegister && m_files.binary && isInPlt(*m_files.binary, *address))
        return &m_architecture.atFunctionEntry;
    // The dynamic loader's entry code has no CFI, and no caller.
    constexpr std::uint64_t entryCodeSize = 128;
    if (!m_isLoader || !m_files.binary)
        return nullptr;
    const std::uint64_t entry = raw(m_files.binary->entryPoint()) & m_architecture.codeAddressMask;
    return raw(*address) - entry < entryCodeSize ? &outermost : nullptr;
}

std::optional<bool> ModuleRules::lacksFrameRecord(ModuleOffset offset) {
    if (const FrameRule* rule = goRuleAt(offset))
        return !rule->hasFrameRecord;
    const FrameRule* rule = at(offset);
    if (!rule || m_goRules || !m_files.binary->runtime().omitsLeafFramePointers)
        return rule ? std::optional(m_architecture.lacksFrameRecord(*rule)) : std::nullopt;
    // Frame pointers lead across a switch of stacks, so there the function's own rule counts.
    const FrameRule* own = m_callFrameInfo.ruleAt(m_files.addressOf(offset).value_or(ElfAddress{}));
    return own && m_architecture.lacksFrameRecord(*own) &&
           std::cmp_less_equal(own->cfa.offset, m_architecture.wordSize);
}

bool ModuleRules::switchesStack(ModuleOffset offset) {
    const FrameRule* rule = goRuleAt(offset);
    return rule && rule->switchesStack;
}

// A handler "returns" to the trampoline's first instruction, so its frame lies one byte before that.
bool ModuleRules::isSignalTrampoline(ModuleOffset offset) const {
    const std::uint64_t next = raw(offset) + 1;
    if (next % 4 != 0)
        return false;
    if (!m_files.binary)  // the vdso of another machine, whose other functions hardly ever call anything
        return m_isVdso;
    const std::string_view code = asText(m_files.binary->content());
    return next < code.size() && code.substr(next).starts_with(m_architecture.signalTrampolineCode);
}

// A fiber "returns" to the first byte of a function that never called it. Its frame lies one byte before that: mostly
// in padding, but now and then on the last instruction of another function.
bool ModuleRules::isFiberEntry(ElfAddress returnAddress, bool followsKnownCode) const {
    constexpr std::uint64_t functionAlignment = 16;
    const ElfFile& binary = *m_files.binary;
    if (raw(returnAddress) % functionAlignment != 0 || !m_architecture.withFramePointer)
        return false;
    const std::string_view known = m_architecture.fiberEntryCode;
    if (followsKnownCode)
        return !known.empty() && asText(binary.bytesFrom(returnAddress)).starts_with(known);
    const std::optional<AddressRange> function = functionRangeOf(binary, returnAddress);
    if (asText(binary.bytesFrom(ElfAddress{raw(returnAddress) - 1})).starts_with('\xc3'))  // a sample on x86's `ret`
        return false;
    return function && function->start == returnAddress && !callBefore(binary, returnAddress);
}

}  // namespace ember
