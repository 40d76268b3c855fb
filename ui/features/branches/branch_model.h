#pragma once

#include "core/features/source/code_report.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

class BranchModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { FromColumn, ToColumn, TakenColumn, MispredictedColumn, CyclesColumn, ColumnCount };

    void setContent(std::shared_ptr<const Profile> profile, BranchReport report);
    // Sorts by one of the columns of numbers; mispredictions go by their count.

    const BranchRow& branchAt(int row) const { return m_report.rows[row]; }
    std::optional<FunctionId> functionAt(int row) const override { return branchAt(row).from.function; }
    bool isWorthShowing(int column) const;

private:
    int rows() const override { return int(m_report.rows.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;

    BranchReport m_report;
};

}  // namespace ember
