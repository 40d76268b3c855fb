// What the tables share of their context menus and keys.
#pragma once

#include <functional>

class QAbstractItemView;
class QContextMenuEvent;
class QEvent;
class QHeaderView;
class QKeyEvent;
class QMenu;
class QModelIndex;

namespace ember {

// For the row under the pointer, or after the menu key the current one.
void popUpRowMenu(QAbstractItemView& view, const QContextMenuEvent& event,
                  const std::function<void(QMenu&, const QModelIndex&)>& fill);

// Each entry is a click on a column's header, for those without a mouse.
void addSortMenu(QMenu& menu, QHeaderView& header);

// With rows selected, Ctrl+C is the table's own. Otherwise the window copies a function's name.
bool claimsCopy(const QAbstractItemView& view, QEvent& event);

// A letter or an arrow with one of these is somebody's shortcut, and not the view's key.
bool hasCommandModifier(const QKeyEvent& event);

}  // namespace ember
