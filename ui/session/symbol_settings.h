#pragma once

#include "core/symbols/symbol_search.h"

namespace ember {

// What the user's settings say of where symbols are: the folders, and whether to ask debuginfod.
// A sysroot or a kallsyms file belongs to one recording, and would misname the next.
SymbolSearch storedSymbolSearch();
void storeSymbolSearch(const SymbolSearch& search);

// `own`, which is for one recording, followed by what is stored.
SymbolSearch withStoredSearch(SymbolSearch own);

}  // namespace ember
