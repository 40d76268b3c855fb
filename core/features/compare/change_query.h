#pragma once

#include "core/features/calltree/outline.h"
#include "core/features/compare/comparison.h"
#include "core/query/function_search.h"
#include "core/table/tables.h"

namespace ember {

// Which rows of a comparison are wanted, and in what order. Changes go by their size, whatever their sign.
struct ChangeQuery {
    enum class Key : std::uint8_t { Before, After, Change, TotalBefore, TotalAfter, TotalChange, Name };
    static constexpr std::array keyNames{"before",      "after",       "delta", "total_before",
                                         "total_after", "total_delta", "name"};

    Grouping grouping = Grouping::Function;
    Key key = Key::Change;
    bool isFalling = true;
    SearchQuery search;  // narrows a table of functions, on either side

    // `rows` is the comparison's table for the grouping.
    std::vector<ChangeRow> appliedTo(const Comparison& comparison, std::vector<ChangeRow> rows) const;
};

// A compared call tree for a terminal. `changes` is for `shownIn(outline)`.
std::vector<TextColumn> changeColumns(const Comparison& comparison, const Outline& outline,
                                      std::span<const CostChanges> changes, qsizetype nameLength);

}  // namespace ember
