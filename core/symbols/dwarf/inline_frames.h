#pragma once

#include "core/base/progress.h"
#include "core/symbols/dwarf/dwarf_package.h"
#include "core/symbols/symbol_functions.h"

namespace ember {

// A sampled address, and the index of its chain in ModuleNames.
struct CodeLocation {
    ElfAddress address{};
    std::size_t chain = 0;
    const SymbolFunction* symbol = nullptr;
    bool isWholeFunction = false;  // then it has no inlined frames and no line
};

// Gives each location that the debug information covers its inline chain. As `detail` asks, it also sets, or only sets,
// the functions' source files, and the frames' lines. `locations` are in ascending order. A sampled compile unit is
// walked once, and again only if locations are left over. `package` may be null.
void addInlineFrames(DebugInfo& info, DwarfPackage* package, DebugDetail detail,
                     std::span<const CodeLocation> locations, ModuleNames& names, const Progress& progress);

}  // namespace ember
