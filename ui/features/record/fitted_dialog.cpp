#include "ui/features/record/fitted_dialog.h"

#include <QEvent>
#include <QScreen>

#include <utility>

namespace ember {

bool FittedDialog::event(QEvent* event) {
    const bool handled = QDialog::event(event);
    if (event->type() == QEvent::LayoutRequest && isVisible()) {
        const QRect room = screen()->availableGeometry().adjusted(0, 30, 0, -10);
        const int height = std::min(hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height(), room.height());
        if (std::exchange(m_fittedHeight, height) != height)
            setGeometry(geometry().x(), std::min(geometry().y(), room.bottom() + 1 - height), width(), height);
    }
    return handled;
}

}  // namespace ember
