#include "ui/features/compare/change_model.h"

#include "core/features/compare/compared_profile.h"
#include "core/query/group_names.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

const CostChange& changeIn(const ChangeRow& row, int column) {
    return column < ChangeModel::TotalBeforeColumn ? row.self : row.total;
}

// Nothing for a column of differences.
std::optional<Side> sideIn(int column) {
    const int place = column % ChangeModel::TotalBeforeColumn;
    return place == ChangeModel::ChangeColumn ? std::nullopt : std::optional(Side(place));
}

}  // namespace

std::vector<ChangeRow> ChangeModel::rowsFor(const Profile& profile, const ChangeQuery& query) {
    const ComparedProfile* compared = comparisonOf(profile);
    if (!compared || !groupsFrames(query.grouping))
        return {};
    const Comparison& comparison = compared->comparison();
    return query.appliedTo(comparison, query.grouping == Grouping::Function ? compared->functions()
                                                                            : comparison.by(query.grouping));
}

void ChangeModel::setContent(std::shared_ptr<const Profile> profile, Grouping grouping, std::vector<ChangeRow> rows) {
    replace(std::move(profile), [&] {
        m_grouping = grouping;
        m_rows = std::move(rows);
    });
}

std::optional<FunctionId> ChangeModel::functionAt(int row) const {
    return m_grouping == Grouping::Function ? std::optional(FunctionId{raw(m_rows[row].id)}) : std::nullopt;
}

CostModel::Heading ChangeModel::heading(int column) const {
    const QString noise = tr("A change marked ≈ is within the noise of sampling.");
    switch (column) {
    case BeforeColumn:
        return {tr("Self before"), selfHeading().explanation, true};
    case AfterColumn:
        return {tr("Self after"), selfHeading().explanation, true};
    case ChangeColumn:
        return {tr("Self change"), noise, true};
    case TotalBeforeColumn:
        return {tr("Total before"), totalHeading().explanation, true};
    case TotalAfterColumn:
        return {tr("Total after"), totalHeading().explanation, true};
    case TotalChangeColumn:
        return {tr("Total change"), noise, true};
    default:
        return {m_nameTitle.isEmpty() ? headingOf(m_grouping).name : m_nameTitle};
    }
}

QVariant ChangeModel::cell(int row, int column, int role) const {
    if (column < NameColumn) {
        const CostChange& change = changeIn(m_rows[row], column);
        const std::optional<Side> side = sideIn(column);
        return side ? sideCell(change, *side, role) : changeCell(change, role);
    }
    if (const std::optional<FunctionId> function = functionAt(row))
        return functionCell(*function, role);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const GroupLabel label = labelOf(profile()->recording(), m_grouping, m_rows[row].id);
    return role == Qt::DisplayRole ? label.name : plainTooltip(label.detail);
}

}  // namespace ember
