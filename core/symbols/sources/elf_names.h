#pragma once

#include "core/base/progress.h"
#include "core/symbols/dwarf/dwarf_package.h"
#include "core/symbols/elf/elf_symbols.h"
#include "core/symbols/module_names.h"

namespace ember {

// Names code from a module's files, which must outlive it: symbols, PLT stubs and, as asked, debug information.
class ElfNamer {
public:
    // `symbols` are those of the files, if they have been read already.
    ElfNamer(const Module& module, const ModuleFiles& files, const SearchPaths& paths, DebugDetail detail,
             std::optional<ElfSymbols> symbols = {});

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
    bool m_isGo;
    bool m_isLoader;
    ElfSymbols m_symbols;
    std::optional<SymbolTable> m_stubs;
    std::unique_ptr<DebugInfo> m_info;
    std::unique_ptr<DwarfPackage> m_package;
};

}  // namespace ember
