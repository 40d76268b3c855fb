#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QAction;
class QStackedLayout;

namespace ember {

class StateIntervalPanel;

// The side panel with the details of the selected function or wait.
class Inspector final : public QFrame {
    Q_OBJECT

public:
    explicit Inspector(Session& session);

    QAction* makeToggle();  // shows and hides it; the state is stored
    QAction* followAction() const;
    QSize sizeHint() const override;

private:
    void chooseSubject();
    void showInterval(bool isShown);

    Session* m_session;
    QStackedLayout* m_subjects;
    StateIntervalPanel* m_intervalPanel;
    std::optional<FunctionName> m_selection;
    std::optional<Moment> m_moment;
};

}  // namespace ember
