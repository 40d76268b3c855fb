#pragma once

#include "core/analysis/function_search.h"
#include "ui/state/profile.h"

#include <QAbstractTableModel>

namespace ember {

// A row for each function of a profile that has any cost.
class FunctionTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { SelfColumn, TotalColumn, NameColumn, ModuleColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    // Keeps the sort order. Either may be null: no profile has no rows, and no search has them all.
    void setContent(std::shared_ptr<const Profile> profile, const SearchResult* search);

    FunctionId functionAt(int row) const { return m_rows[row]; }
    QModelIndex indexOf(FunctionId function) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QVariant costData(Weight weight, int role) const;
    QVariant nameData(FunctionId function, int role) const;
    bool isLess(FunctionId a, FunctionId b) const;
    void sortRows();

    std::shared_ptr<const Profile> m_profile;
    std::vector<FunctionId> m_rows;
    int m_sortColumn = SelfColumn;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

}  // namespace ember
