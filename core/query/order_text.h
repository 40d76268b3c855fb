// The order and the search of a table, as options of the command line.
#pragma once

#include "core/query/function_search.h"
#include "core/table/column_table.h"

namespace ember {

// The order that `--order` and `--reverse` ask for. Unless it is reversed, names rise and all else falls.
TableOrder orderBy(const std::string& key, bool isReversed = false);

QStringList optionsFor(const TableOrder& order, std::string_view usualKey);  // none for the usual order
QStringList optionsFor(const SearchQuery& search);

}  // namespace ember
