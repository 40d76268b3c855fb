#pragma once

#include "core/base/progress.h"
#include "core/symbols/dwarf/dwarf_package.h"
#include "core/symbols/elf/elf_symbols.h"
#include "core/symbols/symbol_functions.h"

namespace ember {

// Symbolizes code by ELF symbols, PLT stubs and, if asked, DWARF; and Go's by its own table. The files and symbols must
// outlive it.
class ElfSymbolizer {
public:
    ElfSymbolizer(const Module& module, const ModuleFiles& files, const ElfSymbols& symbols, const SearchPaths& paths,
                  DebugDetail detail);
    Q_DISABLE_COPY_MOVE(ElfSymbolizer)

    void name(ModuleNames& names, const Progress& progress);
    // Where the function at an address lies, cold parts last. Without a symbol, its one part has no name.
    std::vector<Symbol> partsAt(ElfAddress address);

private:
    Function describe(const Symbol& symbol) const;
    bool isPlantedReturnAddress(ElfAddress address) const;
    bool isStub(ElfAddress address) const;
    const SymbolTable& symbolsFor(ElfAddress address);

    const ModuleFiles& m_files;
    DebugDetail m_detail;
    bool m_hasPlainSymbols;
    bool m_isLoader;
    const ElfSymbols& m_symbols;
    SymbolFunctions m_functions;
    std::optional<SymbolTable> m_stubs;
    std::unique_ptr<DebugInfo> m_info;
    std::unique_ptr<DwarfPackage> m_package;
};

}  // namespace ember
