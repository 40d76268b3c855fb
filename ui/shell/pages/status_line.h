#pragma once

#include "ui/session/background_update.h"

#include <QFrame>

class QToolButton;

namespace ember {

class ElidedLabel;

// Says what the percentages are of, how many threads ran on average, and what is selected.
class StatusLine : public QFrame {
    Q_OBJECT

public:
    StatusLine(Session& session, QWidget* legend);

private:
    void refresh();
    void countRunning();
    static QString summaryOf(const Profile& profile);
    static QString summaryOf(const Profile& profile, FunctionId function);

    const Session* m_session;
    ElidedLabel* m_summary;
    QToolButton* m_running;
    ElidedLabel* m_selection;
    BackgroundUpdate m_update;
};

}  // namespace ember
