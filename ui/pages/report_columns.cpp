#include "ui/pages/report_columns.h"

#include "ui/models/report_model.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/cost_view.h"

#include <QEvent>
#include <QHeaderView>

namespace ember {

ReportColumns::ReportColumns(CostView& table, const ReportModel& model)
    : QObject(&table), m_table(&table), m_model(&model) {
    table.viewport()->installEventFilter(this);
    setCompact(false);
}

void ReportColumns::update() {
    if (!m_model->profile())
        m_isSized = false;
    else if (const bool hasRatios = m_model->ratioCount() > 0;
             !std::exchange(m_isSized, true) && (hasRatios || m_isCompact))
        setCompact(hasRatios);

    QHeaderView* header = m_table->header();
    for (int column = 0; column < m_model->columnCount(); ++column)
        m_table->setColumnHidden(column, !m_model->isWorthShowing(column));
    const bool showsPaths = m_model->grouping() == Grouping::Module || m_model->grouping() == Grouping::File;
    const bool stretches = showsPaths && !m_isCompact;
    header->setSectionResizeMode(ReportModel::DetailColumn,
                                 stretches ? QHeaderView::Stretch : QHeaderView::Interactive);
    if (!stretches)
        header->resizeSection(ReportModel::DetailColumn, letters(m_isCompact && !showsPaths ? 18 : 26));
    fitName();
}

bool ReportColumns::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        fitName();
    return false;
}

int ReportColumns::letters(int count) const {
    return count * m_table->fontMetrics().horizontalAdvance('x');
}

void ReportColumns::setCompact(bool isCompact) {
    m_isCompact = isCompact;
    QHeaderView* header = m_table->header();
    header->setMinimumSectionSize(letters(isCompact ? 12 : 20));  // many events must leave room for a name
    header->setSectionResizeMode(ReportModel::NameColumn, isCompact ? QHeaderView::Interactive : QHeaderView::Stretch);
    const int narrowCost = CellDelegate::narrowCostWidth(m_table->fontMetrics()) + letters(2);
    const int ratio = CellDelegate::ratioWidth(m_table->fontMetrics());
    for (int column = 0; column < header->count(); ++column) {
        m_table->showColumn(column);  // a hidden one has no size hint
        const int compact = std::max(header->sectionSizeHint(column), m_model->isRatio(column) ? ratio : narrowCost);
        if (column != ReportModel::NameColumn)
            header->resizeSection(column, isCompact ? compact : header->defaultSectionSize());
    }
}

void ReportColumns::fitName() {
    if (!m_isCompact)
        return;
    QHeaderView* header = m_table->header();
    const int others = header->length() - header->sectionSize(ReportModel::NameColumn);
    header->resizeSection(ReportModel::NameColumn, std::max(m_table->viewport()->width() - others, letters(32)));
}

}  // namespace ember
