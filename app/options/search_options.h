// The options that say where symbols and sources are. Each writes to its argument.
#pragma once

#include "app/options/syntax.h"
#include "core/features/source/source_search.h"
#include "core/symbols/symbol_search.h"

namespace ember {

std::vector<Option> symbolOptions(SymbolSearch& search);
Option sourceMapOption(std::vector<SourceMapping>& mappings);

}  // namespace ember
