#include "ui/kit/tab_stops.h"

namespace ember {
namespace {

bool isStopIn(const QWidget& area, const QWidget& widget) {
    return area.isAncestorOf(&widget) && widget.isVisible() && widget.isEnabled() && !widget.focusProxy() &&
           (widget.focusPolicy() & Qt::TabFocus) != 0;
}

}  // namespace

QWidgetList tabStopsIn(QWidget& area) {
    QWidgetList stops;
    for (QWidget* widget = area.nextInFocusChain(); widget != &area; widget = widget->nextInFocusChain()) {
        if (isStopIn(area, *widget))
            stops << widget;
    }
    return stops;
}

bool focusNextStop(QWidget& window, bool isForward) {
    QWidget* const start = window.focusWidget() ? window.focusWidget() : &window;
    const auto step = isForward ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* widget = (start->*step)(); widget != start; widget = (widget->*step)()) {
        if (isStopIn(window, *widget)) {
            widget->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

}  // namespace ember
