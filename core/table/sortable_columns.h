// One description of a table, for the terminal and for the window, which also sorts and explains it.
#pragma once

#include "core/table/tables.h"

#include <functional>

namespace ember {

struct SortableColumn {
    TextColumn text;
    QString explanation;
    std::vector<std::uint64_t> values;  // what the cells of numbers stand for; empty for a column of names
    bool showsShares = false;           // of the sum of its values
    QStringList details;                // optional; for each cell, what has no room in it

    // A 0 is left blank, and a blank column is hidden.
    template <class Rows, class Number, class Format>
    static SortableColumn ofNumbers(QString title, QString explanation, const Rows& rows, Number number,
                                    Format format) {
        SortableColumn column{{std::move(title), Alignment::Right}, std::move(explanation)};
        column.values.reserve(rows.size());
        for (const auto& row : rows) {
            const std::uint64_t value = column.values.emplace_back(std::invoke(number, row));
            column.text.cells << (value == 0 ? QString() : format(value));
        }
        return column;
    }

    template <class Rows, class Name>
    static SortableColumn ofNames(QString title, QString explanation, const Rows& rows, Name name) {
        SortableColumn column{{std::move(title)}, std::move(explanation)};
        for (const auto& row : rows)
            column.text.cells << name(row);
        return column;
    }

    SortableColumn withShares() && {
        showsShares = true;
        return std::move(*this);
    }
};

using SortableColumns = std::vector<SortableColumn>;

// For a terminal: the first rows, and how many more there are.
QString layOutFirstRows(const SortableColumns& columns, std::size_t limit = SIZE_MAX);

}  // namespace ember
