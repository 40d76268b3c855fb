#pragma once

#include "core/query/neighbors.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// Functions with one cost each: callers, callees, or the hottest.
class CallListModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, CostColumn, ColumnCount };

    CallListModel(const QString& title, const QString& costTitle, const QString& costExplanation);

    // Shares are of `whole`.
    void setContent(std::shared_ptr<const Profile> profile, std::vector<FunctionCost> costs, Weight whole);
    std::optional<FunctionId> functionAt(int row) const override { return m_costs[row].function; }

private:
    int rows() const override { return int(m_costs.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override { return m_headings.at(column); }
    QVariant cell(int row, int column, int role) const override;

    std::array<Heading, ColumnCount> m_headings;
    std::vector<FunctionCost> m_costs;
    Weight m_whole = 0;
};

}  // namespace ember
