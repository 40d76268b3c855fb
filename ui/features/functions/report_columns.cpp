#include "ui/features/functions/report_columns.h"

#include "ui/features/functions/report_model.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/table/cost_view.h"

#include <QHeaderView>

namespace ember {
namespace {

// As wide as the first rows need, within a bound.
int detailWidth(const ReportModel& model, const QFontMetrics& metrics) {
    constexpr int measuredRows = 50;
    const int letter = metrics.horizontalAdvance('x');
    int width = 10 * letter;
    for (int row = 0; row < std::min(model.rowCount(), measuredRows); ++row)
        width =
            std::max(width, metrics.horizontalAdvance(model.index(row, ReportModel::DetailColumn).data().toString()));
    return std::min(width, 20 * letter) + (4 * letter);
}

}  // namespace

void arrangeColumns(CostView& table, const ReportModel& model) {
    if (!model.profile())
        return;
    QHeaderView* header = table.header();
    for (int column = ReportModel::TotalColumn; column < model.columnCount(); ++column) {
        if (column == ReportModel::NameColumn)
            continue;
        table.offerColumn(column, model.isWorthShowing(column), !model.isSelfCostOfWaiting(column));
        if (model.isRatio(column) && header->sectionSize(column) == header->defaultSectionSize()) {
            header->resizeSection(
                column, std::max(header->sectionSizeHint(column), CellDelegate::ratioWidth(table.fontMetrics())));
        }
    }
    const bool showsPaths = model.grouping() == Grouping::Module || model.grouping() == Grouping::File;
    const bool stretches = showsPaths && model.ratioCount() == 0;
    table.setShareOfName(model.grouping() == Grouping::Function ? CostView::usualShareOfName : 0.2);
    header->setSectionResizeMode(ReportModel::DetailColumn,
                                 stretches ? QHeaderView::Stretch : QHeaderView::Interactive);
    if (!stretches)
        header->resizeSection(ReportModel::DetailColumn, detailWidth(model, table.fontMetrics()));
}

}  // namespace ember
