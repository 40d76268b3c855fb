#include "ui/window/exporter.h"

#include "core/formats/folded_writer.h"
#include "core/formats/output_file.h"
#include "core/formats/svg_writer.h"

#include <QFileDialog>

namespace ember {
namespace {

void exportSvg(const Profile& profile, const FlameOptions& flame, QIODevice& out) {
    const QString title = toQString(profile.document()->path().filename());
    writeSvg(profile.recording(), profile.filter(), Measure::Period, title, out, flame);
}

void exportFolded(const Profile& profile, const FlameOptions& /*flame*/, QIODevice& out) {
    writeFolded(profile.recording(), profile.filter(), Measure::Period, out);
}

}  // namespace

Exporter::Exporter(const Session& session, QWidget* window)
    : QActionGroup(window), m_session(&session), m_window(window) {
    addFormat(tr("Export as S&VG…"), tr("Flame graph (*.svg)"), "svg", exportSvg);
    addFormat(tr("Export as &Folded Stacks…"), tr("Folded stacks (*.folded)"), "folded", exportFolded);
    connect(&session, &Session::profileChanged, this, &Exporter::updateEnabled);
    updateEnabled();
}

void Exporter::addFormat(const QString& title, const QString& fileType, const QString& suffix, Writer write) {
    QAction* action = addAction(title);
    action->setObjectName("export-" + suffix);
    connect(action, &QAction::triggered, this, [this, fileType, suffix, write] {
        auto* dialog = new QFileDialog(m_window, tr("Export"), {}, fileType);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(suffix);
        dialog->selectFile(toQString(m_session->profile()->document()->path().stem()) + '.' + suffix);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this, write](const QString& path) { save(toPath(path), write); });
        dialog->open();
    });
}

void Exporter::save(const Path& path, Writer write) {
    m_job.start(
        [profile = m_session->profile(), flame = m_flameOptions(), path, write](Progress&) {
            refuseToOverwrite(profile->document()->path(), path);
            OutputFile out(path);
            write(*profile, flame, out);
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
