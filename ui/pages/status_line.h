#pragma once

#include "ui/state/session.h"

#include <QFrame>

namespace ember {

class ElidedLabel;

// Says what the percentages are of, and what is selected.
class StatusLine : public QFrame {
    Q_OBJECT

public:
    StatusLine(const Session& session, QWidget* legend);

private:
    void refresh();
    static QString summaryOf(const Profile& profile);
    static QString summaryOf(const Profile& profile, FunctionId function);

    const Session* m_session;
    ElidedLabel* m_summary;
    ElidedLabel* m_selection;
};

}  // namespace ember
