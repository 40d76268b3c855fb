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

// Each version of a function that other modules can call, by the hash table that the loader uses. None if one is an
// IFUNC, since what runs is its choice.
std::vector<ElfAddress> findExports(const ElfFile& file, std::string_view name);

// The text of the name of entry `index` of a symbol section; empty if there is none.
std::string_view symbolTextAt(const ElfFile& file, std::size_t symbolSection, std::size_t index);

}  // namespace ember
