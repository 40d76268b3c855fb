#include "ui/models/outline_model.h"

#include "core/present/group_names.h"
#include "ui/models/cell_roles.h"

namespace ember {

void OutlineModel::setContent(std::shared_ptr<const Profile> profile, Outline outline) {
    replace(std::move(profile), [&] {
        m_outline = std::move(outline);
        m_greatestDepth = rows() == 0 ? 0 : std::ranges::max(m_outline.rows, {}, &OutlineRow::depth).depth;
    });
}

void OutlineModel::setSearch(std::shared_ptr<const SearchResult> search) {
    m_search = std::move(search);
    if (rows() > 0)
        emit dataChanged(index(0, NameColumn), index(rows() - 1, NameColumn), {isDimmedRole});
}

CostModel::Heading OutlineModel::heading(int column) const {
    if (column == SelfColumn || column == TotalColumn)
        return column == SelfColumn ? selfHeading() : totalHeading();
    const GroupLabel label = headingOf(Grouping::Function);
    return {column == NameColumn ? label.name : label.detail};
}

QVariant OutlineModel::cell(int row, int column, int role) const {
    const OutlineRow& entry = m_outline.rows[row];
    const FlameNode& node = entry.node;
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
