#include "ui/features/source/listing_view.h"

#include "ui/features/source/hot_strip.h"
#include "ui/features/source/listing_delegate.h"
#include "ui/kit/row_menu.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

#include "ui/kit/table/table_model.h"
#include "ui/kit/theme.h"

namespace ember {
namespace {

constexpr int roomyCode = 110;  // characters; with less room for code, costs are only percentages
constexpr int minCode = 70;     // characters that other events' columns must leave for code

int codeRowHeight() {
    return QFontMetrics(codeFont()).height() + 4;
}

}  // namespace

ListingView::ListingView(ListingModel* model)
    : RowView(model, codeRowHeight()), m_model(model), m_strip(new HotStrip(*model, codeRowHeight(), this)) {
    setDelegate(new ListingDelegate(*model, *this));
    setMouseTracking(true);
    horizontalHeader()->setMinimumSectionSize(1);

    // QTableView would select the column.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    disconnect(horizontalHeader(), &QHeaderView::sectionEntered, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (column < m_model->costColumns()) {
            m_model->rankBy(column);
            sizeColumns();
            emit hotStepRequested(0);
        }
    });
    connect(model, &ListingModel::modelReset, this, &ListingView::sizeColumns);
    connect(m_strip, &HotStrip::rowPicked, this, &ListingView::goTo);
}

void ListingView::setDelegate(ListingDelegate* delegate) {
    setItemDelegate(delegate);
    delete std::exchange(m_delegate, delegate);
}

void ListingView::goTo(int row) {
    const QModelIndex index = m_model->index(row, m_model->textColumn());
    const QRect rect = visualRect(index);
    const int margin = 2 * rect.height();
    if (rect.top() < margin || rect.bottom() > viewport()->height() - margin)
        scrollTo(index, PositionAtCenter);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ListingView::stepHot(int step) {
    const std::vector<int>& hot = m_model->hotRows();
    if (!hot.empty())
        goTo(hot[stepAround(std::ranges::find(hot, currentIndex().row()) - hot.begin(), step, std::ssize(hot))]);
}

bool ListingView::find(const QString& text, int step) {
    m_delegate->setSought(text);
    viewport()->update();
    const int rows = m_model->rowCount();
    for (int count = 0, row = std::max(currentIndex().row(), 0) + step; count < rows && !text.isEmpty(); ++count) {
        row = (row + rows) % rows;
        if (m_model->textAt(row).text.contains(text, Qt::CaseInsensitive)) {
            goTo(row);
            return true;
        }
        row += step < 0 ? -1 : 1;
    }
    return text.isEmpty();
}

void ListingView::keyPressEvent(QKeyEvent* event) {
    const int key = hasCommandModifier(*event) ? 0 : event->key();
    if (key == Qt::Key_H)
        emit hotStepRequested(0);
    else if (key == Qt::Key_N || key == Qt::Key_P)
        emit hotStepRequested(key == Qt::Key_N ? 1 : -1);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        horizontalScrollBar()->triggerAction(key == Qt::Key_Left ? QScrollBar::SliderSingleStepSub
                                                                 : QScrollBar::SliderSingleStepAdd);
    else
        RowView::keyPressEvent(event);
}

void ListingView::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(linkAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QTableView::mouseMoveEvent(event);
}

void ListingView::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick = event->button() == Qt::LeftButton && !event->modifiers() && state() != DragSelectingState;
    QTableView::mouseReleaseEvent(event);
    if (const std::optional<FunctionId> function = isClick ? linkAt(event->pos()) : std::nullopt)
        emit linkFollowed(*function);
}

void ListingView::fillMenu(QMenu& menu) {
    QMenu* ranks = menu.addMenu(tr("Rank &Hot Lines By"));
    for (int column = 0; column < m_model->costColumns(); ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        ranks->addAction(QString(title).replace('&', "&&"), this,
                         [this, column] { emit horizontalHeader() -> sectionClicked(column); });
    }
    menu.addAction(tr("&Copy"), QKeySequence::Copy, this, &ListingView::copy);
    menu.addAction(tr("Copy &with Costs"), this, [this] { copyRows(true); });
}

void ListingView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    sizeColumns();
    if (event->size().width() != event->oldSize().width())
        emit widthChanged();
}

// QTableView resets its margins here, so the strip overlaps the end of the rows instead of standing beside them.
void ListingView::updateGeometries() {
    QTableView::updateGeometries();
    const QRect rows = viewport()->geometry();
    m_strip->setGeometry(rows.right() + 1 - HotStrip::breadth, rows.top(), HotStrip::breadth, rows.height());
    m_strip->raise();
    horizontalScrollBar()->setSingleStep(8 * fontMetrics().horizontalAdvance('x'));
}

void ListingView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();  // for the arrow of the current jump
    if (current.isValid() && current.row() != previous.row())
        emit rowChosen(current.row());
}

// Never scrolls sideways, which would hide the costs.
void ListingView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    const int sideways = horizontalScrollBar()->value();
    QTableView::scrollTo(index, hint);
    horizontalScrollBar()->setValue(sideways);
}

void ListingView::sizeColumns() {
    const double letter = QFontMetricsF(codeFont()).horizontalAdvance('0');
    int shownCosts = 0;
    for (int column = 0; column < m_model->costColumns(); ++column)
        shownCosts += m_model->isWorthShowing(column) ? 1 : 0;
    const QString amount = m_model->widestAmount();
    const bool isRoomy =
        width() - (shownCosts * ListingDelegate::costWidth(fontMetrics(), amount)) > roomyCode * letter;

    int last = 0;
    int taken = 0;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const bool isCost = column < m_model->costColumns();
        const int content = isCost ? ListingDelegate::costWidth(fontMetrics(), isRoomy ? amount : QString())
                                   : int(m_model->widthOf(column) * letter) + 1 + (2 * ListingDelegate::padding);
        setColumnHidden(column, false);  // or its header would ask for no room
        const int needed = std::max(content, horizontalHeader()->sectionSizeHint(column));
        const bool isOtherEvent = column >= 2 && column != m_model->rankingColumn();
        const bool crowdsCode = isOtherEvent && width() - taken - needed < minCode * letter;
        const bool isShown = isCost ? m_model->isWorthShowing(column) && !crowdsCode : m_model->widthOf(column) > 0;
        setColumnHidden(column, !isShown);
        setColumnWidth(column, needed);
        taken += isShown ? needed : 0;
        last = isShown ? column : last;
    }
    setColumnWidth(last, std::max(columnWidth(last) + HotStrip::breadth,
                                  viewport()->width() - horizontalHeader()->sectionPosition(last)));
}

bool ListingView::isCut(int row) const {
    const CodeText text = m_model->textAt(row);
    const int room = viewport()->width() - horizontalHeader()->sectionPosition(m_model->textColumn()) -
                     ListingDelegate::padding - HotStrip::breadth;
    return QFontMetrics(codeFont()).horizontalAdvance(text.text.left(text.codeLength)) > room;
}

std::optional<FunctionId> ListingView::linkAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    if (!index.isValid() || index.column() != m_model->textColumn())
        return std::nullopt;
    return m_delegate->linkAt(index.row(), position.x() - visualRect(index).left());
}

void ListingView::copyRows(bool withCosts) const {
    copySelectedRows(*this, [&](int row) {
        QString text;
        for (int column = 0; withCosts && column < m_model->textColumn(); ++column) {
            const QModelIndex index = m_model->index(row, column);
            const QString share = column < m_model->costColumns() ? index.data(percentRole).toString() + '\t' : "";
            text += isColumnHidden(column) ? QString() : index.data().toString() + '\t' + share;
        }
        return text + m_model->copiedText(row);
    });
}

}  // namespace ember
