#pragma once

#include "core/analysis/flame_chart.h"
#include "ui/models/report_model.h"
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
    // `query` says which table the user is looking at. Returns the action that exports it.
    QAction* offerTable(std::function<ReportQuery()> query);

signals:
    void failed(const QString& message);

private:
    using Writer = std::function<void(const Profile& profile, QIODevice& out)>;

    QAction* addFormat(const QString& title, const QString& fileType, const QString& suffix,
                       const std::function<Writer()>& makeWriter);
    void save(const Path& path, const Writer& write);
    void updateEnabled();

    const Session* m_session;
    QWidget* m_window;
    std::function<FlameOptions()> m_flameOptions;
    std::function<ReportQuery()> m_tableQuery;
    QAction* m_table;
    LatestJob m_job;
};

}  // namespace ember
