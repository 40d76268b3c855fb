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

    // The process maps the module's code from `offset` at `start` to `end`, which gives the load bias of its data.
    std::optional<Position> find(ProcessAddress address, ProcessAddress start, ProcessAddress end,
                                 ModuleOffset offset) const;
    // The same as `queue` or `queue+40`; empty if no variable is there.
    std::string nameAt(ProcessAddress address, ProcessAddress start, ProcessAddress end, ModuleOffset offset) const;
    // `queue+0x28`, as a disassembler names an operand.
    std::string operandAt(ElfAddress address) const;

private:
    std::optional<ElfAddress> linkedStartOf(ModuleOffset offset, std::uint64_t length) const;

    const ModuleFiles* m_files;
    SymbolTable m_table;
};

}  // namespace ember
