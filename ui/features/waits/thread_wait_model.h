#pragma once

#include "core/features/waits/thread_waits.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// A row for each thread: its time in each state, its switches and its waits for a CPU.
class ThreadWaitModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        StatesColumn,
        RunningColumn,
        BlockedColumn,
        RunnableColumn,
        UnknownColumn,
        VoluntaryColumn,
        ForcedColumn,
        MigrationsColumn,
        MeanColumn,
        PercentileColumn,
        WorstColumn,
        ColumnCount
    };

    void setContent(std::shared_ptr<const Profile> profile, std::vector<ThreadWaits> threads);
    void sort(int column, Qt::SortOrder order) override;

    const std::vector<ThreadWaits>& threads() const { return m_threads; }
    std::optional<FunctionId> functionAt(int) const override { return std::nullopt; }
    bool isWorthShowing(int column) const;

private:
    int rows() const override { return int(m_threads.size()); }
    int columns() const override { return ColumnCount; }
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;
    void putInOrder();
    static QString statesTooltip(const ThreadWaits& waits);

    std::vector<ThreadWaits> m_threads;
    int m_sortColumn = RunningColumn;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

}  // namespace ember
