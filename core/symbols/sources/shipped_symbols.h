#pragma once

#include "core/symbols/module_names.h"

namespace ember {

// A symbol that came with a recording, from the machine that had the module's file.
struct ShippedSymbol {
    ModuleOffset offset{};
    std::uint64_t size = 0;
    std::string name;  // perhaps mangled
    SourceLanguage language{};
};

// Names the offsets that have no frame yet, and updates the status.
void nameFromShippedSymbols(std::span<const ShippedSymbol> shipped, ModuleNames& names);

}  // namespace ember
