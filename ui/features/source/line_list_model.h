#pragma once

#include "core/features/source/line_costs.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// Source lines with their costs.
class LineListModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { LineColumn, FunctionColumn, SelfColumn, TotalColumn, ColumnCount };

    // Shares are of `whole`.
    void setContent(std::shared_ptr<const Profile> profile, std::vector<LineCost> lines, Weight whole);
    std::optional<FunctionId> functionAt(int row) const override { return m_lines[row].function; }
    const SourceLine& lineAt(int row) const { return m_lines[row].line; }

private:
    int rows() const override { return int(m_lines.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;

    std::vector<LineCost> m_lines;
    Weight m_whole = 0;
};

}  // namespace ember
