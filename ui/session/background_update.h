#pragma once

#include "ui/session/session.h"

namespace ember {

// Keeps a widget up to date with a session's profile, by work in the background and only while it is visible. A hidden
// widget catches up when it is shown.
class BackgroundUpdate : public QObject {
public:
    // `update` is called only while a recording is open, and calls `start`.
    BackgroundUpdate(QWidget& widget, Session& session, std::function<void()> update);

    void request();

    // `work` takes the session's present profile, and the job's Progress if it wants it. `done` takes that profile, and
    // the result.
    template <class Work, class Done>
    void start(Work work, Done done) {
        const std::shared_ptr<const Profile> profile = m_session->profile();
        m_job.start(
            [profile, work = std::move(work)](Progress& progress) mutable {
                if constexpr (std::is_invocable_v<Work&, const Profile&, Progress&>)
                    return work(*profile, progress);
                else
                    return work(*profile);
            },
            [profile, done]<class Result>(Result&& result) { done(profile, std::forward<Result>(result)); },
            [this](const QString& message) { emit m_session->failed(message); });
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* m_widget;
    Session* m_session;
    std::function<void()> m_update;
    bool m_isStale = true;
    LatestJob m_job;
};

}  // namespace ember
