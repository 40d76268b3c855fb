#pragma once

#include "ui/shell/pages/preview.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;

namespace ember {

// Shows a session's loading progress, and lets the user cancel.
class LoadingPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadingPage(Session& session);

private:
    void begin(const Path& path);
    void refresh();
    void showPreview(const std::shared_ptr<const Profile>& profile);  // null for none

    Session* m_session;
    QLabel* m_fileName;
    QLabel* m_stage;
    QProgressBar* m_bar;
    QLabel* m_caution;
    QPushButton* m_cancel;
    QBoxLayout* m_status;
    QPointer<Preview> m_preview;
    QTimer m_ticks;
};

}  // namespace ember
