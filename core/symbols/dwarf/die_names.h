#pragma once

#include "core/symbols/dwarf/source_lines.h"
#include "core/symbols/symbol_functions.h"

namespace ember {

// Names the functions that DWARF DIEs describe.
class DieNames {
public:
    // Without `lines`, functions get no files, and static namesakes are told apart only by their symbols.
    DieNames(ModuleNames& names, SourceLines* lines) : m_names(names), m_lines(lines) {}

    // For a subprogram or an inlined subroutine; nothing if it has no name. The symbol's name takes precedence.
    std::optional<FunctionId> functionOf(Dwarf_Die die, const SymbolFunction* symbol);

private:
    std::optional<FunctionId> identify(Dwarf_Die die, const SymbolFunction* symbol);
    std::optional<Function> name(Dwarf_Die die);
    FileLine definitionOf(Dwarf_Die die);
    std::vector<Dwarf_Die> scopesOf(Dwarf_Die die);  // outermost first
    const std::vector<Dwarf_Die>& childrenOf(Dwarf_Die parent);

    ModuleNames& m_names;
    SourceLines* m_lines;
    // Keyed by the DIE's address in memory, which unlike its offset is unique across split and alt files.
    HashMap<std::pair<const void*, const SymbolFunction*>, std::optional<FunctionId>> m_functions;
    HashMap<const void*, std::vector<Dwarf_Die>> m_children;
    HashMap<std::string_view, Function> m_demangled;  // each unit that inlines a function repeats its symbol
};

}  // namespace ember
