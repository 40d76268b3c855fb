#include "ui/kit/table/column_model.h"

#include "core/table/units.h"
#include "ui/kit/table/cell_roles.h"
#include "ui/kit/tooltips.h"

#include <numeric>

namespace ember {

void ColumnModel::setContent(std::shared_ptr<const Profile> profile, SortableColumns columns,
                             std::vector<FunctionId> functions) {
    replace(std::move(profile), [&] {
        m_columns = std::move(columns);
        m_functions = std::move(functions);
        m_sums.clear();
        for (const SortableColumn& column : m_columns)
            m_sums.push_back(std::reduce(column.values.begin(), column.values.end()));
        order();
    });
}

void ColumnModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    emit layoutAboutToBeChanged();
    const std::vector<std::size_t> before = m_entries;
    this->order();
    std::vector<int> rowOfEntry(m_entries.size());
    for (int row = 0; row < rows(); ++row)
        rowOfEntry[m_entries[row]] = row;
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(old, index(rowOfEntry[before[old.row()]], old.column()));
    emit layoutChanged();
}

void ColumnModel::order() {
    m_entries.resize(m_columns.front().text.cells.size());
    std::iota(m_entries.begin(), m_entries.end(), 0);
    if (m_sortColumn < 0 || m_sortColumn >= columns())
        return;
    const SortableColumn& column = m_columns[m_sortColumn];
    std::ranges::stable_sort(m_entries, [&](std::size_t one, std::size_t other) {
        if (m_sortOrder == Qt::DescendingOrder)
            std::swap(one, other);
        if (!column.values.empty())
            return column.values[one] < column.values[other];
        return column.text.cells[qsizetype(one)].compare(column.text.cells[qsizetype(other)], Qt::CaseInsensitive) < 0;
    });
}

std::optional<FunctionId> ColumnModel::functionAt(int row) const {
    return m_functions.empty() ? std::nullopt : std::optional(m_functions[entryAt(row)]);
}

CostModel::Heading ColumnModel::heading(int column) const {
    const SortableColumn& own = m_columns[column];
    return {own.text.title, own.explanation, own.text.alignment == Alignment::Right};
}

QVariant ColumnModel::cell(int row, int column, int role) const {
    const SortableColumn& own = m_columns[column];
    const std::size_t entry = entryAt(row);
    switch (role) {
    case Qt::DisplayRole:
        return own.text.cells[qsizetype(entry)];
    case Qt::ToolTipRole:
        return own.details.value(qsizetype(entry)).isEmpty() ? QVariant() : plainTooltip(own.details[qsizetype(entry)]);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (own.text.alignment == Alignment::Right ? Qt::AlignRight : Qt::AlignLeft));
    case shareRole:
        return own.showsShares ? shareOf(own.values[entry], m_sums[column]) : QVariant();
    case percentRole:
        return own.showsShares ? formatPercent(own.values[entry], m_sums[column]) : QVariant();
    case shortNamesRole:
        return column == 0 && !m_functions.empty() ? functionCell(m_functions[entry], role) : QVariant();
    default:
        return {};
    }
}

}  // namespace ember
