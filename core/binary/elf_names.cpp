#include "core/binary/elf_names.h"

#include "core/binary/demangle.h"
#include "core/binary/elf_symbols.h"
#include "core/binary/function_starts.h"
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

void addSymbolNames(const ModuleFiles& files, std::span<const CodePlace> places, ModuleNames& names) {
    // Go's symbols are its names, and `main.cold` is no piece of `main`.
    const bool isGo = files.binary && files.binary->section(".go.buildinfo");
    const ElfSymbols symbols(files);
    std::optional<SymbolTable> stubs;
    for (const CodePlace& place : places) {
        std::vector<FunctionId>& chain = names.chains[place.chain];
        if (files.binary && isInPlt(*files.binary, place.address)) {
            if (!stubs)
                stubs = readPltStubs(*files.binary, symbols.table());
            const Symbol* target = stubs->find(raw(place.address));
            chain.push_back(target ? stubCalling(*target, names) : names.fromText("@plt"));
        } else if (const Symbol* symbol = symbols.table().find(raw(place.address))) {
            const std::string_view name = symbol->name();
            chain.push_back(isGo && !name.starts_with('_') ? names.fromText(name) : names.fromSymbol(name));
        }
    }
}

void addFunctionStarts(const ElfFile& binary, std::span<const CodePlace> places, ModuleNames& names) {
    for (const CodePlace& place : places) {
        std::vector<FunctionId>& chain = names.chains[place.chain];
        if (const auto start = chain.empty() ? functionStartOf(binary, place.address) : std::nullopt) {
            const std::uint64_t distance = raw(place.address) - raw(*start);
            chain.push_back(names.unnamed(ModuleOffset{raw(names.offsets[place.chain]) - distance}));
        }
    }
}

}  // namespace

void nameElfCode(const ModuleFiles& files, const SearchPaths& paths, DebugDetail detail, ModuleNames& names,
                 const Progress& progress) {
    names.status = files.status;
    const std::vector<CodePlace> places = placesOf(files, names.offsets);
    addSymbolNames(files, places, names);
    for (const ElfFile* file : files.all()) {
        const bool isUsable = (detail.inlineFrames || detail.sourceFiles) && !file->isRelocatable();
        if (const auto info = isUsable ? DebugInfo::forFunctions(*file, detail, paths) : nullptr) {
            addInlineFrames(*info, detail, places, names, progress);
            break;
        }
    }
    if (files.binary)
        addFunctionStarts(*files.binary, places, names);
}

}  // namespace ember
