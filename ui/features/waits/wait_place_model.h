#pragma once

#include "core/features/waits/wait_places.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// A row for each line that waited. In any order, the blocked ones come before the preempted.
class WaitPlaceModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        TimeColumn,
        CountColumn,
        LongestColumn,
        StateColumn,
        FunctionColumn,
        LineColumn,
        CalleeColumn,
        ColumnCount
    };

    void setContent(std::shared_ptr<const Profile> profile, std::vector<WaitPlace> places);
    void sort(int column, Qt::SortOrder order) override;

    const WaitPlace& placeAt(int row) const { return m_places[row]; }
    std::optional<FunctionId> functionAt(int row) const override { return m_places[row].site.function; }
    bool isWorthShowing(int column) const;

private:
    int rows() const override { return int(m_places.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;
    QString textOf(const WaitPlace& place, int column) const;
    QString tooltipOf(const WaitPlace& place, int column) const;
    void putInOrder();

    std::vector<WaitPlace> m_places;
    Nanoseconds m_all = 0;
    int m_sortColumn = TimeColumn;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

}  // namespace ember
