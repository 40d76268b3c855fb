#pragma once

#include "core/features/ratios/ratio_table.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// One function's ratios: a row for each of the document's.
class RatioListModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, SelfColumn, TotalColumn, ColumnCount };

    void setContent(std::shared_ptr<const Profile> profile, std::vector<FunctionRatio> values);
    std::optional<FunctionId> functionAt(int) const override { return std::nullopt; }

private:
    int rows() const override { return int(m_values.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;

    std::vector<FunctionRatio> m_values;
};

}  // namespace ember
