#include "ui/kit/table/row_view.h"

#include "ui/kit/row_menu.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

namespace ember {

RowView::RowView(QAbstractItemModel* model, int rowHeight) {
    model->setParent(this);
    QTableView::setModel(model);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(rowHeight);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) { emit rowOpened(index.row()); });
}

bool RowView::event(QEvent* event) {
    return claimsCopy(*this, *event) || QTableView::event(event);
}

void RowView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Copy))
        copy();
    else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentIndex().isValid())
        emit rowOpened(currentIndex().row());
    else if ((key == Qt::Key_Home || key == Qt::Key_End) && model()->rowCount() > 0)
        goTo(key == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    else if (event->text().isEmpty() || event->matches(QKeySequence::SelectAll))
        QTableView::keyPressEvent(event);
    else
        event->ignore();  // a letter would start a search through every row
}

void RowView::contextMenuEvent(QContextMenuEvent* event) {
    popUpRowMenu(*this, *event, [this](QMenu& menu, const QModelIndex& index) {
        emit menuOpening(menu, index.row());
        menu.addSeparator();
        fillMenu(menu);
    });
}

}  // namespace ember
