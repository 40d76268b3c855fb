#pragma once

#include "core/table/column_table.h"

#include <QAbstractTableModel>

namespace ember {

// The custom roles that our item models give their delegates.
constexpr int shareRole = Qt::UserRole;           // a cost's share, from 0 to 1
constexpr int percentRole = Qt::UserRole + 1;     // the same, written out
constexpr int shortNamesRole = Qt::UserRole + 2;  // ever shorter forms of a function's name
constexpr int fullNameRole = Qt::UserRole + 3;    // with its parameters, for the clipboard
constexpr int dotColorRole = Qt::UserRole + 4;    // a function's QColor
constexpr int isDimmedRole = Qt::UserRole + 5;    // a name that the search does not match
constexpr int fillRole = Qt::UserRole + 6;        // a cell's background QColor; invalid if it has none

// Answers Qt::ToolTipRole and the roles of a function. It also keeps alive what the table refers to.
using FunctionData = std::function<QVariant(FunctionId function, int role)>;

// A model of a ColumnTable's displayed columns. It formats only the cells that a view asks for.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setContent(ColumnTable table, FunctionData functionData = {});
    void clear();                            // the headings stay
    void sortRows(const TableOrder& order);  // selections move with their rows

    const ColumnTable& table() const { return m_table; }
    const std::vector<TableColumn>& columns() const { return m_columns; }
    QVariant functionData(int row, int role) const;  // invalid for a row without a function

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(std::min<std::size_t>(m_table.size(), INT_MAX));
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : int(m_columns.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant functionDataIn(const TableColumn& column, std::size_t entry, int role) const;
    QVariant tooltipIn(const TableColumn& column, std::size_t entry) const;

    FunctionData m_functionData;
    ColumnTable m_table;
    std::vector<TableColumn> m_columns;
};

}  // namespace ember
