#pragma once

#include "core/table/sortable_columns.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// Shows columns that are ready made. An entry is a place in those, and a row a place in the sorted list.
class ColumnModel final : public CostModel {
    Q_OBJECT

public:
    // `functions` is empty, or has the function that each entry of the first column names.
    void setContent(std::shared_ptr<const Profile> profile, SortableColumns columns, std::vector<FunctionId> functions);
    void sort(int column, Qt::SortOrder order) override;

    const SortableColumns& content() const { return m_columns; }
    std::size_t entryAt(int row) const { return m_entries[row]; }
    int rowOf(std::size_t entry) const { return int(std::ranges::find(m_entries, entry) - m_entries.begin()); }
    std::optional<FunctionId> functionAt(int row) const override;

private:
    int rows() const override { return int(m_entries.size()); }
    int columns() const override { return int(m_columns.size()); }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;
    void order();

    SortableColumns m_columns = SortableColumns(1);
    std::vector<std::uint64_t> m_sums;
    std::vector<FunctionId> m_functions;
    std::vector<std::size_t> m_entries;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

}  // namespace ember
