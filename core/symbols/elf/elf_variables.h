#pragma once

#include "core/symbols/elf/module_files.h"
#include "core/symbols/symbol_table.h"

namespace ember {

// The global and static variables of a module's files, which must outlive it.
class ElfVariables {
public:
    struct Position {
        const Symbol* symbol = nullptr;
        std::uint64_t offset = 0;  // in the variable
    };

    explicit ElfVariables(const ModuleFiles& files);

    static std::string nameOf(const Symbol& symbol);

    // That of a static variable, mostly without its folder; empty if the symbol table does not say.
    std::string_view sourceFileOf(const Symbol& symbol) const { return m_unitFiles[symbol.unit]; }
    // Whether an anonymous mapping that starts there can hold variables. A library's must be the one that the loader
    // made for `.bss`: any other has taken its place after `dlclose`.
    bool mayHaveAnonymousPartAt(ElfAddress start) const;

    // The process maps the module's code from `offset` at `start` to `end`, which gives the load bias of its data.
    std::optional<Position> find(ProcessAddress address, ProcessAddress start, ProcessAddress end,
                                 ModuleOffset offset) const;
    // The same as `queue` or `queue+40`; empty if no variable is there.
    std::string nameAt(ProcessAddress address, ProcessAddress start, ProcessAddress end, ModuleOffset offset) const;
    // `queue+0x28`, as a disassembler names an operand.
    std::string operandAt(ElfAddress address) const;

private:
    struct AddressRange {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
    };

    bool addVariables(const ElfFile& file, std::string_view sectionName, std::vector<Symbol>& symbols);
    void readSegments(const ElfFile& file);
    std::optional<ElfAddress> linkedStartOf(ModuleOffset offset, std::uint64_t length) const;

    const ModuleFiles* m_files;
    std::vector<std::string_view> m_unitFiles{""};
    SymbolTable m_table;
    bool m_isLibrary = false;
    std::vector<AddressRange> m_bssStarts;  // where the anonymous part of a segment may start, whatever the page size
};

}  // namespace ember
