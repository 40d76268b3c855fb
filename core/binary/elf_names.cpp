#include "core/binary/elf_names.h"

#include "core/binary/demangle.h"
#include "core/binary/function_ranges.h"
#include "core/binary/inline_frames.h"
#include "core/binary/plt_stubs.h"

namespace ember {
namespace {

std::vector<CodePlace> placesOf(const ModuleFiles& files, std::span<const ModuleOffset> offsets) {
    std::vector<CodePlace> places;
    for (std::size_t index = 0; index < offsets.size(); ++index) {
        if (const std::optional<ElfAddress> address = files.addressOf(offsets[index]))
            places.push_back({*address, index});
    }
    std::ranges::stable_sort(places, {}, &CodePlace::address);
    return places;
}

FunctionId stubCalling(const Symbol& target, ModuleNames& names) {
    Function stub = demangle(target.name());
    stub.name += "@plt";
    if (!stub.signature.empty())
        stub.signature += "@plt";
    return names.fromFunction(std::move(stub));
}

void addFunctionStarts(const ElfFile& binary, std::span<const CodePlace> places, ModuleNames& names) {
    for (const CodePlace& place : places) {
        std::vector<FunctionId>& chain = names.chains[place.chain];
        if (const auto range = chain.empty() ? functionRangeOf(binary, place.address) : std::nullopt) {
            const std::uint64_t distance = raw(place.address) - raw(range->start);
            chain.push_back(names.unnamed(ModuleOffset{raw(names.offsets[place.chain]) - distance}));
        }
    }
}

}  // namespace

ElfNamer::ElfNamer(const ModuleFiles& files, const SearchPaths& paths, DebugDetail detail)
    : m_files(files),
      m_detail(detail),
      m_isGo(files.binary && files.binary->section(".go.buildinfo")),
      m_symbols(files) {
    for (const ElfFile* file : files.all()) {
        if (!m_info && (detail.inlineFrames || detail.sourceFiles) && !file->isRelocatable())
            m_info = DebugInfo::forFunctions(*file, detail, paths);
    }
}

void ElfNamer::name(ModuleNames& names, const Progress& progress) {
    names.status = m_files.status;
    const std::vector<CodePlace> places = placesOf(m_files, names.offsets);
    for (const CodePlace& place : places) {
        if (const std::optional<FunctionId> function = nameBySymbol(place.address, names))
            names.chains[place.chain].push_back(*function);
    }
    if (m_info)
        addInlineFrames(*m_info, m_detail, places, names, progress);
    if (m_files.binary)
        addFunctionStarts(*m_files.binary, places, names);
}

std::optional<FunctionId> ElfNamer::nameBySymbol(ElfAddress address, ModuleNames& names) {
    const Symbol* symbol = symbolsFor(address).find(raw(address));
    if (isStub(address))
        return symbol ? stubCalling(*symbol, names) : names.fromText("@plt");
    if (!symbol)
        return std::nullopt;
    // Go's symbols are its names, and `main.cold` is no piece of `main`.
    const std::string_view name = symbol->name();
    return m_isGo && !name.starts_with('_') ? names.fromText(name) : names.fromSymbol(name);
}

std::vector<Symbol> ElfNamer::partsAt(ElfAddress address) {
    const SymbolTable& table = symbolsFor(address);
    std::vector<Symbol> parts;
    if (const Symbol* symbol = table.find(raw(address))) {
        for (const Symbol* part : m_isGo ? std::vector{symbol} : table.partsOf(*symbol))
            parts.emplace_back(*part).end = table.endOf(*part);
    } else if (const auto range = m_files.binary ? functionRangeOf(*m_files.binary, address) : std::nullopt) {
        parts.push_back({raw(range->start), raw(range->start) + range->size});
    }
    return parts;
}

bool ElfNamer::isStub(ElfAddress address) const {
    return m_files.binary && isInPlt(*m_files.binary, address);
}

const SymbolTable& ElfNamer::symbolsFor(ElfAddress address) {
    if (!isStub(address))
        return m_symbols.table();
    return m_stubs ? *m_stubs : m_stubs.emplace(readPltStubs(*m_files.binary, m_symbols.table()));
}

}  // namespace ember
