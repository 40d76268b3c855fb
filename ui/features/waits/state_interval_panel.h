#pragma once

#include "core/features/waits/thread_waits.h"
#include "ui/session/background_update.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace ember {

class ElidedLabel;
class ProfileTable;
struct SourceFrame;

// The interval that the view's moment lies in, if there is a schedule.
std::optional<IntervalId> selectedInterval(const Session& session);

// The inspector's page for the selected interval: its state and stack, and who woke it from which stack.
class StateIntervalPanel final : public QWidget {
    Q_OBJECT

public:
    explicit StateIntervalPanel(Session& session);

    QAction* followAction() const { return m_follow; }  // goes one step back along the waker chain

private:
    ProfileTable* makeStack(const char* name, const QString& title);
    QLayout* makeHead();
    QLayout* makeWakerHead();
    void followView();
    void showWords(const Recording& recording, IntervalId id);
    void fill();
    static void showStack(ProfileTable& stack, const std::shared_ptr<const Profile>& profile,
                          std::vector<SourceFrame> sourceFrames);

    Session* m_session;
    QAction* m_follow;
    ElidedLabel* m_title;
    ElidedLabel* m_subtitle;
    QLabel* m_meaning;
    QLabel* m_wakeup;
    QLabel* m_chainEnd;
    QPushButton* m_followButton;
    ProfileTable* m_stack;
    ProfileTable* m_wakerStack;
    std::optional<IntervalId> m_interval;
    std::optional<IntervalId> m_wakerWait;
    BackgroundUpdate m_update;
};

}  // namespace ember
