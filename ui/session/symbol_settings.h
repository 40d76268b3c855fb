#pragma once

#include "core/symbols/symbol_search.h"

namespace ember {

// The stored symbol search: the folders, and whether to use debuginfod. A sysroot or kallsyms file is not stored, since
// it belongs to one recording and would give wrong symbols for the next.
SymbolSearch storedSymbolSearch();
void storeSymbolSearch(const SymbolSearch& search);

// `own`, which is for one recording, followed by what is stored.
SymbolSearch withStoredSearch(SymbolSearch own);

}  // namespace ember
