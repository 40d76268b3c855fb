#pragma once

#include "core/features/waits/stack_places.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// The frames of one stack, callees first, each with its line or else its module.
class StackModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, PlaceColumn, ColumnCount };

    void setContent(std::shared_ptr<const Profile> profile, std::vector<StackPlace> places);
    std::optional<FunctionId> functionAt(int row) const override { return m_places[row].function; }
    const SourceLine& lineAt(int row) const { return m_places[row].line; }

private:
    int rows() const override { return int(m_places.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int) const override { return {}; }
    QVariant cell(int row, int column, int role) const override;

    std::vector<StackPlace> m_places;
};

}  // namespace ember
