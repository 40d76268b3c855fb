#pragma once

#include "core/analysis/flame_chart.h"
#include "ui/state/session.h"

#include <QActionGroup>

class QIODevice;

namespace ember {

// The actions that write a session's profile to a file, which they do in the background.
class Exporter : public QActionGroup {
    Q_OBJECT

public:
    Exporter(const Session& session, QWidget* window);

    // Says, at each export, which flame graph is on screen.
    void followFlameGraph(std::function<FlameOptions()> options) { m_flameOptions = std::move(options); }

signals:
    void failed(const QString& message);

private:
    using Writer = void (*)(const Profile& profile, const FlameOptions& flame, QIODevice& out);

    void addFormat(const QString& title, const QString& fileType, const QString& suffix, Writer write);
    void save(const Path& path, Writer write);
    void updateEnabled();

    const Session* m_session;
    QWidget* m_window;
    std::function<FlameOptions()> m_flameOptions;
    LatestJob m_job;
};

}  // namespace ember
