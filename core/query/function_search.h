#pragma once

#include "core/base/progress.h"
#include "core/query/costs.h"

#include <QString>

namespace ember {

// Looks for text, or a Perl-style regular expression, anywhere in a function's name. Case does not matter.
struct SearchQuery {
    QString text;
    bool isRegularExpression = false;

    bool operator==(const SearchQuery&) const = default;
};

struct SearchResult {
    Table<FunctionId, bool> isMatch;  // only functions that have any cost
    std::size_t functionCount = 0;
    Weight weight = 0;  // of the stacks that hold a match, each counted once
    SearchQuery query;
};

// Throws an Error that says what is wrong with a malformed expression.
SearchResult searchFunctions(const Recording& recording, const Costs& costs, const SearchQuery& query,
                             const Progress& progress);

}  // namespace ember
