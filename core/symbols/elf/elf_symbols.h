#pragma once

#include "core/symbols/elf/module_files.h"
#include "core/symbols/symbol_table.h"

namespace ember {

// The function symbols of a module's files, which must outlive it.
class ElfSymbols {
public:
    explicit ElfSymbols(const ModuleFiles& files);

    const SymbolTable& table() const { return m_table; }
    // The source file of each Symbol::unit, mostly without its folder.
    std::span<const std::string_view> unitFiles() const { return m_unitFiles; }

private:
    bool addSymbols(const ElfFile& file, std::string_view sectionName, std::vector<Symbol>& symbols);

    std::vector<std::string_view> m_unitFiles{""};
    std::unique_ptr<ElfFile> m_miniDebugInfo;
    SymbolTable m_table;
};

struct ElfExport {
    ElfAddress address{};
    std::uint64_t size = 0;
    bool isFunction = false;  // and not an IFUNC
};

// Each exported version of a function or variable, by the dynamic hash table.
std::vector<ElfExport> exportsNamed(const ElfFile& file, std::string_view name);
// The distinct addresses of those, for a function. Empty for an IFUNC, which is resolved at run time.
std::vector<ElfAddress> findExports(const ElfFile& file, std::string_view name);

// The name of entry `index` of a symbol section; empty if there is none.
std::string_view symbolTextAt(const ElfFile& file, std::size_t symbolSection, std::size_t index);

}  // namespace ember
