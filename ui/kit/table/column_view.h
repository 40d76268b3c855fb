#pragma once

#include "ui/kit/table/column_model.h"
#include "ui/kit/table/cost_view.h"

namespace ember {

// A sortable list of columns that are ready made. It fits their widths, and hides the blank ones.
class ColumnView final : public CostView {
public:
    ColumnView(const char* objectName, const QString& accessibleName);

    void setContent(std::shared_ptr<const Profile> profile, SortableColumns columns,
                    std::vector<FunctionId> functions = {});
    void clear() { setContent(nullptr, SortableColumns(1)); }

    std::size_t entryAt(int row) const { return m_columns->entryAt(row); }
    std::optional<std::size_t> selectedEntry() const;
    void selectEntry(std::size_t entry) { selectRow(m_columns->rowOf(entry)); }

private:
    explicit ColumnView(ColumnModel* model) : CostView(model, 0), m_columns(model) {}

    int widthFor(const SortableColumn& column) const;

    ColumnModel* m_columns;
};

}  // namespace ember
