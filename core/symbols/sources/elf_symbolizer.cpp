#include "core/symbols/sources/elf_symbolizer.h"

#include "core/symbols/demangle.h"
#include "core/symbols/dwarf/inline_frames.h"
#include "core/symbols/elf/branches.h"
#include "core/symbols/elf/function_ranges.h"
#include "core/symbols/elf/plt_stubs.h"
#include "core/symbols/go/go_frames.h"

#include <elf.h>

namespace ember {
namespace {

std::vector<CodeLocation> locationsOf(const ModuleFiles& files, std::span<const ModuleOffset> offsets) {
    std::vector<CodeLocation> locations;
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        if (const std::optional<ElfAddress> address = files.addressOf(codeOffsetOf(offsets[index])))
            locations.push_back({*address, index, nullptr, isWholeFunction(offsets[index])});
    }
    std::ranges::stable_sort(locations, {}, &CodeLocation::address);
    return locations;
}

void addFunctionStarts(const ElfFile& binary, std::span<const CodeLocation> locations, ModuleNames& names) {
    for (const CodeLocation& location : locations) {
        FunctionChain& chain = names.chains[location.chain];
        if (const auto range = chain.empty() ? functionRangeOf(binary, location.address) : std::nullopt) {
            const std::uint64_t distance = raw(location.address) - raw(range->start);
            chain.push_back(names.unnamed(ModuleOffset{raw(codeOffsetOf(names.offsets[location.chain])) - distance}));
        }
    }
}

}  // namespace

ElfSymbolizer::ElfSymbolizer(const Module& module, const ModuleFiles& files, const ElfSymbols& symbols,
                             const SearchPaths& paths, DebugDetail detail)
    : m_files(files),
      m_detail(detail),
      m_hasPlainSymbols(files.binary && files.binary->runtime().hasPlainSymbols),
      m_isLoader(module.name().starts_with("ld-")),
      m_symbols(symbols),
      m_functions([this](const Symbol& symbol) { return describe(symbol); }, symbols.unitFiles()) {
    const bool hasOnlyGo = files.goTable && !files.binary->section(".eh_frame");
    for (const ElfFile* file : files.all()) {
        if (!m_info && !hasOnlyGo && (detail.inlineFrames || detail.sourceFiles) && !file->isRelocatable())
            m_info = DebugInfo::forFunctions(*file, detail, paths);
    }
    if (m_info)
        m_package = DwarfPackage::find(module, files, paths);
}

void ElfSymbolizer::name(ModuleNames& names, const Progress& progress) {
    m_functions.begin(names);
    std::vector<CodeLocation> locations = locationsOf(m_files, names.offsets);
    std::erase_if(locations, [&](const CodeLocation& location) {
        progress.throwIfCancelled();
        return m_files.goTable && addGoFrames(*m_files.goTable, location.address, m_detail, location.chain, names);
    });
    for (CodeLocation& location : locations) {
        const Symbol* symbol = symbolsFor(location.address).find(raw(location.address));
        const bool endsSymbol = !symbol || !symbol->hasSize || symbol->end == raw(location.address) + 1;
        if (const ElfAddress next{raw(location.address) + 1}; endsSymbol && isPlantedReturnAddress(next)) {
            location.address = next;
            symbol = m_symbols.table().find(raw(next));
        }
        if (symbol)
            location.symbol = &m_functions.add(*symbol);
        else if (isStub(location.address))
            names.chains[location.chain].push_back(names.fromText("@plt"));
    }
    m_functions.tellNamesakesApart();
    if (m_info)
        addInlineFrames(*m_info, m_package.get(), m_detail, locations, names, progress);

    const CodeLocation* last = nullptr;
    for (const CodeLocation& location : locations) {
        if (!location.symbol || !names.chains[location.chain].empty())
            continue;
        names.chains[location.chain].push_back(
            last && last->symbol == location.symbol
                ? names.chains[last->chain].front()
                : names.fromFunction(location.symbol->function, location.symbol->scope));
        last = &location;
    }
    if (m_files.binary)
        addFunctionStarts(*m_files.binary, locations, names);
}

Function ElfSymbolizer::describe(const Symbol& symbol) const {
    if (m_hasPlainSymbols && !symbol.name().starts_with('_')) {
        const bool hasPackage = !m_files.goTable && symbol.name().find('.') != std::string_view::npos;
        return {.name = std::string(symbol.name()),
                .language = hasPackage ? m_files.binary->runtime().language : SourceLanguage::Native};
    }
    Function function = demangle(symbol.name());
    if (!isStub(ElfAddress{symbol.start})) {
        if (!m_isLoader)  // the loader's copies of C library functions have all aliases as locals
            function.aliases = aliasesOf(symbol, function, m_symbols.table());
        return function;
    }
    function.name += "@plt";
    if (!function.signature.empty())
        function.signature += "@plt";
    return function;
}

// A signal handler or a fiber "returns" to the first byte of a function that never called it. The frame's location,
// one byte earlier, must not be mistaken for a sample on the last instruction of the function before.
bool ElfSymbolizer::isPlantedReturnAddress(ElfAddress address) const {
    static constexpr std::array trampolines{"__restore_rt",          "__restore",
                                            "__start_context",       "__startcontext",
                                            "__kernel_sigreturn",    "__kernel_rt_sigreturn",
                                            "__default_sa_restorer", "__default_rt_sa_restorer"};
    const std::span<const Symbol> symbols = m_symbols.table().startingAt(raw(address));
    if (symbols.empty() || !m_files.binary || callBefore(*m_files.binary, address))
        return false;
    const auto isTrampoline = [](const Symbol& symbol) { return std::ranges::count(trampolines, symbol.name()) > 0; };
    return m_files.binary->machine() == EM_AARCH64 || !m_symbols.table().find(raw(address) - 1) ||
           std::ranges::any_of(symbols, isTrampoline);
}

std::vector<Symbol> ElfSymbolizer::partsAt(ElfAddress address) {
    if (const GoTable* go = m_files.goTable.get()) {
        if (const std::optional<GoFunction> function = go->functionAt(address))
            return {{raw(function->start), raw(go->endOfCode(*function)), function->name}};
    }
    const SymbolTable& table = symbolsFor(address);
    std::vector<Symbol> parts;
    if (const Symbol* symbol = table.find(raw(address))) {
        for (const Symbol* part : m_hasPlainSymbols ? std::vector{symbol} : table.partsOf(*symbol))
            parts.emplace_back(*part).end = table.endOf(*part);
    } else if (const auto range = m_files.binary ? functionRangeOf(*m_files.binary, address) : std::nullopt) {
        parts.push_back({raw(range->start), raw(range->start) + range->size});
    }
    return parts;
}

bool ElfSymbolizer::isStub(ElfAddress address) const {
    return m_files.binary && isInPlt(*m_files.binary, address);
}

const SymbolTable& ElfSymbolizer::symbolsFor(ElfAddress address) {
    if (!isStub(address))
        return m_symbols.table();
    return m_stubs ? *m_stubs
                   : m_stubs.emplace(readPltStubs(*m_files.binary, readGotTargets(*m_files.binary, m_symbols.table())));
}

}  // namespace ember
