#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QHBoxLayout;
class QMenu;

namespace ember {

class StepField;

// A session's filter as a row of chips, with the controls that add steps.
class FilterBar : public QFrame {
    Q_OBJECT

public:
    // `headline` fills what room is left.
    FilterBar(Session& session, QWidget* headline);

    QMenu* menu() const { return m_menu; }

signals:
    void ownershipEditRequested();
    void finished();  // keyboard input has ended

private:
    void fillMenu();
    QAction* addQuestion(const char* name, const QString& title, const QString& prompt, const QString& example,
                         FilterStep (*parse)(const QString&));
    template <class Step>
    QAction* addSwitch(const char* name, const QString& title, Step (*make)());
    void hideIdleThreads();
    void showChips();

    Session* m_session;
    QWidget* m_headline;
    QMenu* m_menu;
    QHBoxLayout* m_chips;
    StepField* m_field;
    Filter m_shown;
    LatestJob m_findingIdle;
};

}  // namespace ember
