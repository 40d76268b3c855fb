// Creates the source for each kind of module, and has the code that all sources share.
#include "core/symbols/jit/jit_functions.h"
#include "core/symbols/sources/elf_source.h"
#include "core/symbols/sources/script_source.h"

#include <elf.h>

namespace ember {
namespace {

// For frames that are not code.
class PlaceholderSource final : public SymbolSource {
public:
    using SymbolSource::SymbolSource;

    std::unique_ptr<ModuleCode> openCode(const KernelInfo&, const SearchPaths&) const override {
        return std::make_unique<AbsentCode>(
            Tr::tr("This frame is a marker in the call stack, or an address outside any known code."));
    }

private:
    void name(ModuleNames& names, const SymbolContext&) override {
        names.symbolizeEach(
            [&](ModuleOffset offset) { return names.fromText(frameNameOf(gapKeyedBy({}, offset).kind)); });
    }
};

void symbolizeFromRecording(const std::vector<RecordedSymbol>& recorded, ModuleNames& names) {
    std::vector<Symbol> symbols;
    symbols.reserve(recorded.size());
    for (const RecordedSymbol& symbol : recorded)
        symbols.push_back({raw(symbol.offset), raw(symbol.offset) + symbol.size, symbol.name});
    const SymbolTable table(std::move(symbols));
    JitFunctions functions(names);
    for (std::size_t index = 0; index < names.offsets.size(); ++index) {
        if (const Symbol* symbol = table.find(raw(names.offsets[index])); symbol && !symbol->text.empty())
            names.chains[index] = functions.chainOf(symbol->text);
    }
}

InstructionSet instructionSetOf(std::uint32_t machine) {
    switch (machine) {
    case EM_X86_64:
        return InstructionSet::Amd64;
    case EM_386:
        return InstructionSet::I386;
    case EM_AARCH64:
        return InstructionSet::Arm64;
    case EM_ARM:
        return InstructionSet::Arm;
    default:
        throw Error(Tr::tr("Disassembly is not supported for this architecture (ELF machine %1). Supported: x86-64, "
                           "i386, aarch64 and ARM.")
                        .arg(machine));
    }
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
    case ModuleKind::Script:
        return makeScriptSource(module, mapping);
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
        nameRecorded(names, context);
    if (!shippedSymbols.empty())
        nameFromShippedSymbols(shippedSymbols, names);
    names.symbolizeEach([&](ModuleOffset offset) { return names.unnamed(codeOffsetOf(offset)); });
}

void SymbolSource::nameRecorded(ModuleNames& names, const SymbolContext&) {
    symbolizeFromRecording(recordedSymbols, names);
}

const ModuleFiles& SymbolSource::files(const SearchPaths&) {
    static const ModuleFiles none;
    return none;
}

CodePiece blankPiece(std::uint32_t machine, ModuleOffset offset, std::uint64_t address, std::uint64_t size) {
    constexpr unsigned maxMebibytes = 4;
    if (size > maxMebibytes << 20U)
        throw Error(Tr::tr("This function’s code exceeds the size limit of %1 MiB.").arg(maxMebibytes));
    return {false, instructionSetOf(machine), offset, address, std::vector<std::byte>(size)};
}

Error unboundedCode() {
    return Error(Tr::tr("Cannot find the start of this function: it has no symbol or unwind table entry. Install the "
                        "debug symbols, or do not strip the binary."));
}

}  // namespace ember
