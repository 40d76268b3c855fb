// A table's order and search as command-line options.
#pragma once

#include "core/query/function_search.h"
#include "core/table/column_table.h"

namespace ember {

// The order that `--order` and `--reverse` ask for. By default names ascend, and all else descends.
TableOrder orderBy(const std::string& key, bool isReversed = false);

QStringList optionsFor(const TableOrder& order, std::string_view defaultKey);  // none for the default order
QStringList optionsFor(const SearchQuery& search);

}  // namespace ember
