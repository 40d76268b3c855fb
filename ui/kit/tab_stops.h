// Our own tab order. Qt's also stops at a container that has a focus proxy, and so skips all widgets between the two.
#pragma once

#include <QWidget>

namespace ember {

QWidgetList tabStopsIn(QWidget& area);  // in Qt's order

// Returns false if the window has no other stop.
bool focusNextStop(QWidget& window, bool isForward);

}  // namespace ember
