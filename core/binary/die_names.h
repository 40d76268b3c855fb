#pragma once

#include "core/binary/module_names.h"

#include <elfutils/libdw.h>

namespace ember {

// Names the functions that the entries of debug information describe.
class DieNames {
public:
    explicit DieNames(ModuleNames& names) : m_names(names) {}

    // For a subprogram or an inlined subroutine; nothing if it has no name.
    std::optional<FunctionId> functionOf(Dwarf_Die die);
    // The file in which it is defined; empty if that is not said.
    std::string sourceFileOf(Dwarf_Die die);

private:
    std::optional<FunctionId> name(Dwarf_Die die);
    std::vector<Dwarf_Die> scopesOf(Dwarf_Die die);  // outermost first
    const std::vector<Dwarf_Die>& childrenOf(Dwarf_Die parent);

    ModuleNames& m_names;
    // By the entry's place in memory, which is unique across split and shared files as its offset is not.
    HashMap<const void*, std::optional<FunctionId>> m_functions;
    HashMap<const void*, std::vector<Dwarf_Die>> m_children;
};

}  // namespace ember
