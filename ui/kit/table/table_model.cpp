#include "ui/kit/table/table_model.h"

#include "core/table/units.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

int alignmentOf(const ColumnHeading& column) {
    return int(Qt::AlignVCenter | (column.alignment == Alignment::Right ? Qt::AlignRight : Qt::AlignLeft));
}

QVariant shareIn(const TableColumn& column, std::size_t entry, int role) {
    const std::optional<Fraction> share = column.share ? column.share(entry) : std::nullopt;
    if (!share)
        return {};
    return role == shareRole ? QVariant(shareOf(share->part, share->whole)) : formatPercent(share->part, share->whole);
}

QVariant fillIn(const TableColumn& column, std::size_t entry) {
    if (!column.fill)
        return {};
    const std::optional<Rgb> fill = column.fill(entry, theme().appearance);
    return fill ? toColor(*fill) : QColor();
}

}  // namespace

void TableModel::setContent(ColumnTable table, FunctionData functionData) {
    beginResetModel();
    m_table = std::move(table);
    m_columns = m_table.displayedColumns();
    m_functionData = std::move(functionData);
    endResetModel();
}

void TableModel::clear() {
    beginResetModel();
    m_table = ColumnTable();
    for (TableColumn& column : m_columns)
        column = {static_cast<const ColumnHeading&>(column)};
    m_functionData = nullptr;
    endResetModel();
}

void TableModel::sortRows(const TableOrder& order) {
    emit layoutAboutToBeChanged();
    const ColumnTable before = m_table;
    m_table.sort(order);
    HashMap<std::size_t, int> rowOfEntry;
    for (int row = 0; row < rowCount(); ++row)
        rowOfEntry[m_table.entryAt(row)] = row;
    for (const QModelIndex& old : persistentIndexList())
        changePersistentIndex(old, index(rowOfEntry[before.entryAt(old.row())], old.column()));
    emit layoutChanged();
}

QVariant TableModel::functionData(int row, int role) const {
    const std::optional<FunctionId> function = m_functionData ? m_table.functionAt(row) : std::nullopt;
    return function ? m_functionData(*function, role) : QVariant();
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const TableColumn& column = m_columns[index.column()];
    const std::size_t entry = m_table.entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return column.text(entry);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::ToolTipRole:
        return tooltipIn(column, entry);
    case Qt::AccessibleDescriptionRole:
        return column.description ? column.description(entry) : QVariant();
    case shareRole:
    case percentRole:
        return shareIn(column, entry, role);
    case fillRole:
        return column.isFunctionName ? QVariant() : fillIn(column, entry);
    case shortNamesRole:
        if (column.shortForms)
            return column.shortForms(entry);
        [[fallthrough]];
    default:
        return column.isFunctionName ? functionDataIn(column, entry, role) : QVariant();
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const ColumnHeading& column = m_columns[section];
    switch (role) {
    case Qt::DisplayRole:
        return column.title;
    case Qt::ToolTipRole:
        return column.explanation.isEmpty() ? QVariant() : proseTooltip(column.explanation);
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    case Qt::InitialSortOrderRole:
        return column.alignment == Alignment::Right ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

QVariant TableModel::functionDataIn(const TableColumn& column, std::size_t entry, int role) const {
    if (role == dotColorRole && column.fill)
        return fillIn(column, entry);
    const std::optional<FunctionId> function =
        column.function && m_functionData ? column.function(entry) : std::nullopt;
    return function ? m_functionData(*function, role) : QVariant();
}

QVariant TableModel::tooltipIn(const TableColumn& column, std::size_t entry) const {
    if (!column.tooltip)
        return functionDataIn(column, entry, Qt::ToolTipRole);
    const QString text = column.tooltip(entry);
    return text.isEmpty() ? QVariant() : (column.wrapsTooltip ? proseTooltip : plainTooltip)(text);
}

}  // namespace ember
