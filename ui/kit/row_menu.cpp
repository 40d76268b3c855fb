#include "ui/kit/row_menu.h"

#include "core/base/tr.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>

#include <set>

namespace ember {

QMenu* makePopup(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

void popUpRowMenu(QAbstractItemView& view, const QContextMenuEvent& event,
                  const std::function<void(QMenu&, const QModelIndex&)>& fill) {
    const bool isByKey = event.reason() == QContextMenuEvent::Keyboard;
    const QModelIndex index = isByKey ? view.currentIndex() : view.indexAt(event.pos());
    if (!index.isValid())
        return;
    QMenu* menu = makePopup(&view);
    fill(*menu, index);
    menu->popup(isByKey ? view.viewport()->mapToGlobal(view.visualRect(index).bottomLeft()) : event.globalPos());
}

void addSortMenu(QMenu& menu, QHeaderView& header) {
    QMenu* columns = menu.addMenu(Tr::tr("Sort &By"));
    for (int position = 0; position < header.count(); ++position) {
        const int column = header.logicalIndex(position);
        const auto data = [&](int role) { return header.model()->headerData(column, Qt::Horizontal, role); };
        if (header.isSectionHidden(column))
            continue;
        const bool isSorted = header.sortIndicatorSection() == column;
        const auto first = Qt::SortOrder(data(Qt::InitialSortOrderRole).toInt());
        const auto order = isSorted ? Qt::SortOrder(1 - header.sortIndicatorOrder()) : first;
        QAction* sort = columns->addAction(data(Qt::DisplayRole).toString().replace('&', "&&"), &header, [=, &header] {
            header.setSortIndicator(column, order);
            emit header.sectionClicked(column);
        });
        sort->setCheckable(true);
        sort->setChecked(isSorted);
    }
}

void copySelectedRows(const QAbstractItemView& view, const std::function<QString(int row)>& textOf) {
    std::set<int> rows;
    for (const QItemSelectionRange& range : view.selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }
    QString text;
    for (const int row : rows)
        text += textOf(row) + '\n';
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

bool claimsCopy(const QAbstractItemView& view, QEvent& event) {
    const bool isAsked = event.type() == QEvent::ShortcutOverride &&
                         dynamic_cast<QKeyEvent&>(event).matches(QKeySequence::Copy) &&
                         view.selectionModel()->hasSelection();
    if (isAsked)
        event.accept();
    return isAsked;
}

bool hasCommandModifier(const QKeyEvent& event) {
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

}  // namespace ember
