#pragma once

#include "core/features/functions/report.h"
#include "core/query/function_search.h"
#include "ui/kit/table/cost_model.h"

namespace ember {

// Which table is wanted of a profile.
struct ReportQuery {
    Grouping grouping = Grouping::Function;
    ReportOrder order;
    std::shared_ptr<const SearchResult> search;  // narrows a table of functions; may be null

    Report answerFrom(const Profile& profile) const;  // not for the GUI thread
};

// A row for each of a report's. Its last columns are one for each ratio of the recording, then for each event.
class ReportModel final : public CostModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { SelfColumn, TotalColumn, NameColumn, DetailColumn, FirstExtraColumn };

    using CostModel::CostModel;

    void setContent(std::shared_ptr<const Profile> profile, std::optional<Report> report);

    Grouping grouping() const { return m_report ? m_report->grouping() : Grouping::Function; }
    GroupId groupAt(int row) const { return m_report->rows()[row].id; }
    std::optional<FunctionId> functionAt(int row) const override;
    QModelIndex indexOf(FunctionId function) const;

    bool isWorthShowing(int column) const;
    // That belongs to the frames of the states, so for a function it is 0, or its CPU time again.
    bool isSelfCostOfWaiting(int column) const;
    int ratioCount() const { return m_report ? int(m_report->ratioTable().ratios().size()) : 0; }
    bool isRatio(int column) const { return column >= FirstExtraColumn && column < FirstExtraColumn + ratioCount(); }
    static ReportOrder orderBy(int column, Qt::SortOrder order, int ratioCount = 0);

private:
    int rows() const override { return m_report ? int(m_report->rows().size()) : 0; }
    int columns() const override;
    Heading heading(int column) const override;
    QVariant cell(int row, int column, int role) const override;
    QVariant labelCell(int row, int column, int role) const;

    std::optional<Report> m_report;
};

}  // namespace ember
