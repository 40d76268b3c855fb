#pragma once

#include <QScrollArea>

namespace ember {

// A frameless scroll area in which `sheet` takes the whole width. It takes the focus, for the arrow keys, only if it
// has an accessible name; otherwise it follows its content's focus.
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
