#include "ui/features/samples/sample_view.h"

#include "core/query/filter/time_labels.h"
#include "core/table/event_names.h"
#include "ui/features/samples/sample_model.h"
#include "ui/kit/row_menu.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

#include <ranges>

namespace ember {

SampleView::SampleView(SampleModel* model) : m_model(model) {
    model->setParent(this);
    setModel(model);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);

    connect(model, &SampleModel::modelReset, this, &SampleView::sizeColumns);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) { emit rowOpened(index.row()); });
}

// Sized for the widest possible row, so that a search or a filter moves no column.
void SampleView::sizeColumns() {
    if (!m_model->list() || m_model->columnCount() == 0)
        return;
    const Recording& recording = m_model->list()->recording();
    const int letter = fontMetrics().horizontalAdvance('x');
    const auto fit = [&](int column, const QStringList& texts) {
        int width = horizontalHeader()->sectionSizeHint(column) + (2 * letter);
        for (const QString& text : texts)
            width = std::max(width, fontMetrics().horizontalAdvance(text) + (3 * letter));
        setColumnWidth(column, std::min(width, 34 * letter));
    };
    QStringList threads;
    for (const CostRow<ThreadId>& thread : m_model->profile()->threads() | std::views::take(100))
        threads << threadTitle(recording.threads()[thread.id]);
    QStringList events;
    for (const EventId event : m_model->list()->events())
        events << eventTitle(recording.events()[event]);

    for (int column = 0; column < SampleModel::ColumnCount; ++column)
        setColumnHidden(column, !m_model->isWorthShowing(column));
    fit(SampleModel::TimeColumn, {formatMoment(recording.timeSpan().value_or(TimeSpan()).length(), 1000)});
    fit(SampleModel::ThreadColumn, threads);
    fit(SampleModel::CpuColumn, {"8888"});
    fit(SampleModel::EventColumn, events);
    fit(SampleModel::WeightColumn, {"888,888"});
    setColumnWidth(SampleModel::FieldsColumn, 90 * letter);
    setColumnWidth(SampleModel::StackColumn, (isColumnHidden(SampleModel::FieldsColumn) ? 20 : 60) * letter);
}

std::optional<int> SampleView::selectedRow() const {
    const QItemSelection ranges = selectionModel()->selection();
    return ranges.empty() ? std::nullopt : std::optional(ranges.front().top());
}

void SampleView::goTo(int row) {
    const QModelIndex index = m_model->index(row, SampleModel::TimeColumn);
    const bool isOnScreen = viewport()->rect().contains(visualRect(index));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!isOnScreen)
        scrollTo(index, PositionAtCenter);
}

bool SampleView::event(QEvent* event) {
    return claimsCopy(*this, *event) || QTableView::event(event);
}

void SampleView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const bool isToAnEnd = event->key() == Qt::Key_Home || event->key() == Qt::Key_End;
    if (event->matches(QKeySequence::Copy))
        copyRow();
    else if (isEnter && currentIndex().isValid())
        emit rowOpened(currentIndex().row());
    else if (isToAnEnd && m_model->rowCount() > 0)
        goTo(event->key() == Qt::Key_Home ? 0 : m_model->rowCount() - 1);
    else if (event->text().isEmpty())  // a letter would start a search through every row
        QTableView::keyPressEvent(event);
    else
        event->ignore();
}

void SampleView::contextMenuEvent(QContextMenuEvent* event) {
    popUpRowMenu(*this, *event, [this](QMenu& menu, const QModelIndex& index) {
        emit menuOpening(menu, index.row());
        menu.addSeparator();
        menu.addAction(tr("&Copy Row"), QKeySequence::Copy, this, &SampleView::copyRow);
    });
}

void SampleView::copyRow() const {
    const std::optional<int> row = selectedRow();
    if (!row)
        return;
    QStringList cells;
    for (int column = 0; column < SampleModel::ColumnCount; ++column) {
        if (!isColumnHidden(column))
            cells << m_model->index(*row, column).data().toString();
    }
    QGuiApplication::clipboard()->setText(cells.join('\t') + '\n');
}

}  // namespace ember
