#include "ui/models/function_table_model.h"

#include "core/present/plain_text.h"
#include "core/present/short_names.h"
#include "core/present/units.h"
#include "ui/models/cell_roles.h"
#include "ui/models/tooltips.h"

namespace ember {
namespace {

bool isCost(int column) {
    return column == FunctionTableModel::SelfColumn || column == FunctionTableModel::TotalColumn;
}

bool isAlphabeticallyLess(std::string_view a, std::string_view b) {
    return QByteArrayView(a).compare(QByteArrayView(b), Qt::CaseInsensitive) < 0;
}

}  // namespace

void FunctionTableModel::setContent(std::shared_ptr<const Profile> profile, const SearchResult* search) {
    beginResetModel();
    m_profile = std::move(profile);
    m_rows.clear();
    if (m_profile) {
        for (const CostRow<FunctionId>& row : m_profile->functions()) {
            if (!search || search->isMatch[row.id])
                m_rows.push_back(row.id);
        }
    }
    sortRows();
    endResetModel();
}

QModelIndex FunctionTableModel::indexOf(FunctionId function) const {
    const auto row = std::ranges::find(m_rows, function);
    return row == m_rows.end() ? QModelIndex() : index(int(row - m_rows.begin()), NameColumn);
}

int FunctionTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int FunctionTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FunctionTableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const FunctionId function = functionAt(index.row());
    switch (index.column()) {
    case SelfColumn:
        return costData(m_profile->costOf(function).self, role);
    case TotalColumn:
        return costData(m_profile->costOf(function).total, role);
    case NameColumn:
        return nameData(function, role);
    default:
        const Module& module = m_profile->recording().moduleOf(function);
        if (role == Qt::ToolTipRole)
            return plainTooltip(printable(module.path));
        return role == Qt::DisplayRole ? moduleLabel(module) : QVariant();
    }
}

QVariant FunctionTableModel::costData(Weight weight, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return formatBareWeight(m_profile->event(), weight);
    case shareRole:
        return shareOf(weight, m_profile->costs().all());
    case percentRole:
        return formatPercent(weight, m_profile->costs().all());
    default:
        return {};
    }
}

QVariant FunctionTableModel::nameData(FunctionId function, int role) const {
    const std::string& name = m_profile->recording().functions()[function].name;
    switch (role) {
    case Qt::DisplayRole:
        return printable(name);
    case Qt::ToolTipRole:
        return functionTooltip(*m_profile, function);
    case shortNamesRole:
        return shortNames(name);
    default:
        return {};
    }
}

QVariant FunctionTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return QStringList{tr("Self"), tr("Total"), tr("Function"), tr("Module")}.value(section);
    case Qt::ToolTipRole:
        return QStringList{tr("The cost of the function’s own code"),
                           tr("The cost of the function and of everything it calls")}
            .value(section);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (isCost(section) ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::InitialSortOrderRole:
        return isCost(section) ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

void FunctionTableModel::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

bool FunctionTableModel::isLess(FunctionId a, FunctionId b) const {
    const Recording& recording = m_profile->recording();
    switch (m_sortColumn) {
    case SelfColumn:
        return m_profile->costOf(a).self < m_profile->costOf(b).self;
    case TotalColumn:
        return m_profile->costOf(a).total < m_profile->costOf(b).total;
    case NameColumn:
        return isAlphabeticallyLess(recording.functions()[a].name, recording.functions()[b].name);
    default:
        return isAlphabeticallyLess(recording.moduleOf(a).name(), recording.moduleOf(b).name());
    }
}

void FunctionTableModel::sortRows() {
    std::ranges::stable_sort(m_rows, [this](FunctionId a, FunctionId b) {
        return m_sortOrder == Qt::AscendingOrder ? isLess(a, b) : isLess(b, a);
    });
}

}  // namespace ember
