#pragma once

#include "core/base/progress.h"
#include "core/binary/debug_info.h"
#include "core/binary/elf_symbols.h"
#include "core/binary/module_names.h"

namespace ember {

// Names code from a module's files, which must outlive it: symbols, PLT stubs and, as asked, debug information.
class ElfNamer {
public:
    ElfNamer(const ModuleFiles& files, const SearchPaths& paths, DebugDetail detail);

    void name(ModuleNames& names, const Progress& progress);
    // Where the function at an address lies, cold parts last. Without a symbol, its one part has no name.
    std::vector<Symbol> partsAt(ElfAddress address);

private:
    std::optional<FunctionId> nameBySymbol(ElfAddress address, ModuleNames& names);
    bool isStub(ElfAddress address) const;
    const SymbolTable& symbolsFor(ElfAddress address);

    const ModuleFiles& m_files;
    DebugDetail m_detail;
    bool m_isGo;
    ElfSymbols m_symbols;
    std::optional<SymbolTable> m_stubs;
    std::unique_ptr<DebugInfo> m_info;
};

}  // namespace ember
