#include "ui/session/background_update.h"

#include <QEvent>
#include <QWidget>

namespace ember {

BackgroundUpdate::BackgroundUpdate(QWidget& widget, Session& session, std::function<void()> update)
    : m_widget(&widget), m_session(&session), m_update(std::move(update)) {
    widget.installEventFilter(this);
    connect(&session, &Session::profileChanged, this, &BackgroundUpdate::request);
}

void BackgroundUpdate::request() {
    m_job.cancel();
    m_isStale = !m_widget->isVisible() || !m_session->profile();
    if (!m_isStale)
        m_update();
}

bool BackgroundUpdate::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && m_isStale)
        request();
    return false;
}

}  // namespace ember
