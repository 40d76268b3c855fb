#pragma once

#include "ui/state/session.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace ember {

// Shows how far a session has come with a file, and lets the user give up.
class LoadingPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadingPage(Session& session);

private:
    void begin(const Path& path);
    void refresh();

    Session* m_session;
    QLabel* m_fileName;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QTimer m_ticks;
};

}  // namespace ember
