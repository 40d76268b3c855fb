#pragma once

#include "core/features/calltree/outline.h"
#include "core/features/compare/comparison.h"
#include "core/query/function_search.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// With the changes, if the profile is compared. Not for the GUI thread.
DataTable outlineData(const Profile& profile, const Outline& outline, Direction direction);

// The rows of a call tree that are in sight. It is a list, since a QTreeView recurses on a tree's depth, and would
// ask for a node's children on the GUI thread.
class OutlineModel final : public CostModel {
    Q_OBJECT

public:
    // While it is compared, the first two are the totals before and after.
    enum Column : std::uint8_t { SelfColumn, TotalColumn, NameColumn, ModuleColumn, ChangeColumn, ColumnCount };

    using CostModel::CostModel;

    // `changes` is for `shownIn(outline)`, or empty.
    void setContent(std::shared_ptr<const Profile> profile, Outline outline, std::vector<CostChanges> changes = {});
    void setSearch(std::shared_ptr<const SearchResult> search);  // null dims nothing

    const Outline& outline() const { return m_outline; }
    std::uint32_t greatestDepth() const { return m_greatestDepth; }
    std::optional<FunctionId> functionAt(int row) const override { return m_outline.rows[row].node.function; }

private:
    int rows() const override { return int(m_outline.rows.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;

    Outline m_outline;
    std::vector<CostChanges> m_changes;
    std::uint32_t m_greatestDepth = 0;
    std::shared_ptr<const SearchResult> m_search;
};

}  // namespace ember
