#pragma once

#include <QScrollArea>

namespace ember {

// A frameless area in which `sheet` takes the whole width. Only one with a name takes the focus, for the arrow keys;
// any other follows the focus of its content.
inline QScrollArea* makeScroller(QWidget* sheet, const QString& accessibleName = {}) {
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(sheet);
    scroller->setAccessibleName(accessibleName);
    if (accessibleName.isEmpty())
        scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

}  // namespace ember
