#pragma once

#include "core/base/progress.h"
#include "core/symbols/dwarf/dwarf_package.h"
#include "core/symbols/symbol_functions.h"

namespace ember {

// A place that was hit, and which of a module's chains is its own.
struct CodePlace {
    ElfAddress address{};
    std::size_t chain = 0;
    const SymbolFunction* symbol = nullptr;
    bool isWholeFunction = false;  // then it has no inlined frames and no line
};

// Gives each place that the debug information covers the function that holds it, and then those inlined there.
// As `detail` asks, the functions get their source files, or only that, and the frames their lines.
// `places` are in ascending order. A compile unit that was hit is walked once, and again only if places are left over.
// `package` may be null.
void addInlineFrames(DebugInfo& info, DwarfPackage* package, DebugDetail detail, std::span<const CodePlace> places,
                     ModuleNames& names, const Progress& progress);

}  // namespace ember
