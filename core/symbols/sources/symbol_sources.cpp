// The list of symbol sources, and what all of them do alike.
#include "core/model/absent_code.h"
#include "core/symbols/sources/elf_source.h"

namespace ember {
namespace {

// For frames that are no code.
class PlaceholderSource final : public SymbolSource {
public:
    using SymbolSource::SymbolSource;

    std::unique_ptr<ModuleCode> openCode(const KernelClues&, const SearchPaths&) const override {
        return std::make_unique<AbsentCode>(
            Tr::tr("This frame is a note about the stack, or an address that lies in no known code."));
    }

private:
    void name(ModuleNames& names, const SymbolContext&) override {
        names.nameEach([&](ModuleOffset offset) { return names.fromText(frameNameOf(gapKeyedBy({}, offset).kind)); });
    }
};

void nameFromRecording(const std::vector<RecordedSymbol>& recorded, ModuleNames& names) {
    std::vector<Symbol> symbols;
    symbols.reserve(recorded.size());
    for (const RecordedSymbol& symbol : recorded)
        symbols.push_back({raw(symbol.offset), raw(symbol.offset) + symbol.size, symbol.name});
    const SymbolTable table(std::move(symbols));
    names.nameEach([&](ModuleOffset offset) {
        const Symbol* symbol = table.find(raw(offset));
        return symbol && !symbol->text.empty() ? std::optional(names.fromText(symbol->name())) : std::nullopt;
    });
}

}  // namespace

std::unique_ptr<SymbolSource> SymbolSource::of(const Module& module, const FirstMapping& mapping) {
    switch (module.kind) {
    case ModuleKind::File:
    case ModuleKind::Vdso:
        return std::make_unique<ElfSource>(module, mapping);
    case ModuleKind::Kernel:
        return makeKernelSource(module, mapping);
    case ModuleKind::KernelModule:
        return makeKernelModuleSource(module, mapping);
    case ModuleKind::Jit:
        return makeJitSource(module, mapping);
    case ModuleKind::Unknown:
    case ModuleKind::Text:
        break;
    }
    return std::make_unique<PlaceholderSource>(module, mapping);
}

void SymbolSource::symbolize(ModuleNames& names, const SymbolContext& context) {
    if (recordedSymbols.empty())
        name(names, context);
    else
        nameFromRecording(recordedSymbols, names);
    names.nameEach([&](ModuleOffset offset) { return names.unnamed(codeOffsetOf(offset)); });
}

const ModuleFiles& SymbolSource::files(const SearchPaths&) {
    static const ModuleFiles none;
    return none;
}

}  // namespace ember
