#include "core/features/compare/change_query.h"

#include "core/features/calltree/call_report.h"
#include "core/features/compare/change_text.h"
#include "core/query/group_names.h"

namespace ember {

std::vector<ChangeRow> ChangeQuery::appliedTo(const Comparison& comparison, std::vector<ChangeRow> rows) const {
    const Recording& recording = comparison.recording(Side::After);
    if (!search.text.isEmpty() && grouping == Grouping::Function) {
        const SearchResult found = searchFunctions(recording, comparison.widthsOfBoth(), search, Progress());
        std::erase_if(rows, [&](const ChangeRow& row) { return !found.isMatch[FunctionId{raw(row.id)}]; });
    }
    HashMap<GroupId, std::pair<double, QString>> keys;
    for (const ChangeRow& row : rows) {
        const CostChange& change = key < Key::TotalBefore ? row.self : row.total;
        if (key == Key::Name)
            keys[row.id].second = labelOf(recording, grouping, row.id).name.toCaseFolded();
        else if (key == Key::Change || key == Key::TotalChange)
            keys[row.id].first = std::abs(comparison.difference(change));
        else
            keys[row.id].first = double(key == Key::Before || key == Key::TotalBefore ? change.before : change.after);
    }
    std::ranges::stable_sort(rows, [&](const ChangeRow& a, const ChangeRow& b) {
        return isFalling ? keys.at(b.id) < keys.at(a.id) : keys.at(a.id) < keys.at(b.id);
    });
    return rows;
}

std::vector<TextColumn> changeColumns(const Comparison& comparison, const Outline& outline,
                                      std::span<const CostChanges> changes, qsizetype nameLength) {
    TextColumn before{Tr::tr("Total before"), Alignment::Right};
    TextColumn after{Tr::tr("Total after"), Alignment::Right};
    TextColumn difference{Tr::tr("Total change"), Alignment::Right};
    for (std::size_t row = 1; row <= outline.rows.size(); ++row) {
        before.cells << formatSide(comparison, changes[row].total, Side::Before);
        after.cells << formatSide(comparison, changes[row].total, Side::After);
        difference.cells << formatChange(comparison, changes[row].total);
    }
    const std::vector<TextColumn> plain = CallReport{
        comparison.recording(Side::After),
        comparison.filter(Side::After).event,
        {.nameLength = nameLength}}.columns(outline, 0);
    return {before, after, difference, plain[plain.size() - 2], plain.back()};  // the modules and the names
}

}  // namespace ember
