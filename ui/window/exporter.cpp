#include "ui/window/exporter.h"

#include "core/formats/csv_writer.h"
#include "core/formats/folded_writer.h"
#include "core/formats/output_file.h"
#include "core/formats/svg_writer.h"
#include "ui/widgets/path_chooser.h"

#include <QAction>
#include <QWidget>

namespace ember {
namespace {

void exportSvg(const FlameOptions& flame, const Profile& profile, QIODevice& out) {
    const QString title = toQString(profile.document()->path().filename());
    writeSvg(profile.recording(), profile.filter(), Measure::Period, title, out, flame);
}

void exportFolded(const Profile& profile, QIODevice& out) {
    writeFolded(profile.recording(), profile.filter(), Measure::Period, out);
}

void exportTable(const ReportQuery& query, const Profile& profile, QIODevice& out) {
    out.write(QByteArray::fromStdString(toCsv(query.answerFrom(profile).data())));
}

}  // namespace

Exporter::Exporter(const Session& session, QWidget* window)
    : QActionGroup(window), m_session(&session), m_window(window) {
    addFormat(tr("Export as S&VG…"), tr("Flame graph (*.svg)"), "svg",
              [this] { return std::bind_front(exportSvg, m_flameOptions()); });
    addFormat(tr("Export as &Folded Stacks…"), tr("Folded stacks (*.folded)"), "folded", [] { return exportFolded; });
    m_table = addFormat(tr("Export the &Table as CSV…"), tr("Table (*.csv)"), "csv",
                        [this] { return std::bind_front(exportTable, m_tableQuery()); });
    connect(&session, &Session::profileChanged, this, &Exporter::updateEnabled);
    updateEnabled();
}

QAction* Exporter::offerTable(std::function<ReportQuery()> query) {
    m_tableQuery = std::move(query);
    return m_table;
}

QAction* Exporter::addFormat(const QString& title, const QString& fileType, const QString& suffix,
                             const std::function<Writer()>& makeWriter) {
    QAction* action = addAction(title);
    action->setObjectName("export-" + suffix);
    connect(action, &QAction::triggered, this, [this, fileType, suffix, makeWriter] {
        chooseNewFile(m_window, fileType, toQString(m_session->profile()->document()->path().stem()) + '.' + suffix,
                      [this, makeWriter](const QString& path) { save(toPath(path), makeWriter()); });
    });
    return action;
}

void Exporter::save(const Path& path, const Writer& write) {
    m_job.start(
        [profile = m_session->profile(), path, write](Progress&) {
            refuseToOverwrite(profile->document()->path(), path);
            OutputFile out(path);
            write(*profile, out);
            return path;
        },
        [this](const Path&) { updateEnabled(); },
        [this](const QString& message) {
            updateEnabled();
            emit failed(message);
        });
    updateEnabled();
}

// One at a time, since a second would silence the first one's failure.
void Exporter::updateEnabled() {
    setEnabled(m_session->profile() && !m_job.isRunning());
}

}  // namespace ember
