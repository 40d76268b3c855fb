// One function's source before and after, side by side, with each line's change in cost.
#pragma once

#include "core/features/compare/compared_profile.h"
#include "core/features/source/source_text.h"

namespace ember {

struct LineChange {
    enum class Edit : std::uint8_t { None, Changed, Removed, Added };

    std::array<std::uint32_t, 2> numbers{};  // for each side; 0 if the line is not on that side
    Edit edit = Edit::None;
    CostChange cost;  // with the calls that the line makes

    std::uint32_t numberOn(Side side) const { return numbers.at(raw(side)); }
    bool hasCost() const { return cost.before > 0 || cost.after > 0; }
};

// Pairs the lines of two versions of a text. Within an edit, similar lines are paired as changed.
std::vector<LineChange> alignLines(const QStringList& before, const QStringList& after);

// The lengths of what two lines have in common at their start, and in the rest at their end.
std::pair<qsizetype, qsizetype> commonEndsOf(const QString& a, const QString& b);

struct SourceChanges {
    FunctionId function{};
    std::array<std::string, 2> paths;  // as compiled; empty for a side without the function
    std::array<SourceText, 2> texts;
    std::vector<LineChange> lines;       // of the whole file; empty if neither side has line information
    std::size_t declaration = SIZE_MAX;  // its row, if that is known
    CostChange elsewhere;                // the function's cost in other files, or without a line

    QString textOf(const LineChange& line, Side side) const;
    // From the function's declaration to its last line with a cost, and `context` more rows.
    std::pair<std::size_t, std::size_t> rowsOfFunction(std::size_t context) const;
    // The row to look at first: the function's edit nearest to its largest change in cost, or else that change.
    std::size_t leadingRow(const Comparison& comparison) const;
    // Says that a text is missing, or may not be the one that was compiled. Empty if both are right.
    QString doubts() const;
};

// Of the source file that holds most of the function's cost. Throws an Error if the profile has only function names.
SourceChanges sourceChangesOf(const ComparedProfile& compared, FunctionId function, const SourceSearch& search,
                              Progress& progress);

}  // namespace ember
