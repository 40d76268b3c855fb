#include "ui/features/calltree/outline_model.h"

#include "core/features/calltree/call_report.h"
#include "core/features/compare/compared_profile.h"
#include "core/query/group_names.h"
#include "ui/kit/table/cell_roles.h"

namespace ember {

DataTable outlineData(const Profile& profile, const Outline& outline, Direction direction) {
    if (const ComparedProfile* compared = comparisonOf(profile))
        return changeData(compared->comparison(), outline, compared->comparison().of(shownIn(outline), direction));
    return CallReport{profile.recording(), profile.filter().event}.data(outline);
}

void OutlineModel::setContent(std::shared_ptr<const Profile> profile, Outline outline,
                              std::vector<CostChanges> changes) {
    replace(std::move(profile), [&] {
        m_outline = std::move(outline);
        m_changes = std::move(changes);
        m_greatestDepth = rows() == 0 ? 0 : std::ranges::max(m_outline.rows, {}, &OutlineRow::depth).depth;
    });
}

void OutlineModel::setSearch(std::shared_ptr<const SearchResult> search) {
    m_search = std::move(search);
    if (rows() > 0)
        emit dataChanged(index(0, NameColumn), index(rows() - 1, NameColumn), {isDimmedRole});
}

CostModel::Heading OutlineModel::heading(int column) const {
    if (column == ChangeColumn)
        return {tr("Change"), tr("A change marked ≈ is within the noise of sampling."), true};
    if (column <= TotalColumn && !m_changes.empty())
        return {column == SelfColumn ? tr("Total before") : tr("Total after"), totalHeading().explanation, true};
    if (column == SelfColumn || column == TotalColumn)
        return column == SelfColumn ? selfHeading() : totalHeading();
    const GroupLabel label = headingOf(Grouping::Function);
    return {column == NameColumn ? label.name : label.detail};
}

QVariant OutlineModel::cell(int row, int column, int role) const {
    const OutlineRow& entry = m_outline.rows[row];
    const FlameNode& node = entry.node;
    if (column == ChangeColumn)
        return m_changes.empty() ? QVariant() : changeCell(m_changes[row + 1].total, role);
    if (column <= TotalColumn && !m_changes.empty())
        return sideCell(m_changes[row + 1].total, Side(column), role);
    if (column == SelfColumn || column == TotalColumn)
        return costCell(column == SelfColumn ? node.self : node.total, role);
    if (column == ModuleColumn)
        return moduleCell(node.function, role);
    if (role == isDimmedRole)
        return m_search && !m_search->isMatch[node.function];
    if (role == Qt::AccessibleDescriptionRole)
        return (entry.branch == Branch::Closed ? tr("Level %1, collapsed") : tr("Level %1")).arg(entry.depth + 1);
    return functionCell(node.function, role);
}

}  // namespace ember
