// Context menu and key handling that the tables share.
#pragma once

#include <functional>

class QAbstractItemView;
class QContextMenuEvent;
class QEvent;
class QHeaderView;
class QKeyEvent;
class QMenu;
class QWidget;
class QModelIndex;

namespace ember {

QMenu* makePopup(QWidget* parent);  // deletes itself once closed

// For the row under the pointer, or after the menu key the current one.
void popUpRowMenu(QAbstractItemView& view, const QContextMenuEvent& event,
                  const std::function<void(QMenu&, const QModelIndex&)>& fill);

// Each entry acts as a click on a column header, for keyboard users.
void addSortMenu(QMenu& menu, QHeaderView& header);

// Puts a line for each selected row on the clipboard, from top to bottom.
void copySelectedRows(const QAbstractItemView& view, const std::function<QString(int row)>& textOf);

// With rows selected, Ctrl+C copies them. Otherwise the main window copies the function's name.
bool claimsCopy(const QAbstractItemView& view, QEvent& event);

// Whether the key has a modifier that makes it a shortcut, which the view must not handle.
bool hasCommandModifier(const QKeyEvent& event);

}  // namespace ember
