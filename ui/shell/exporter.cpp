#include "ui/shell/exporter.h"

#include "core/base/run_files.h"
#include "core/features/compare/compared_profile.h"
#include "core/formats/ember/ember_file.h"
#include "core/formats/folded/folded_writer.h"
#include "core/formats/pprof/pprof_writer.h"
#include "core/formats/recording_files.h"
#include "core/formats/speedscope/speedscope_writer.h"
#include "core/formats/svg/svg_writer.h"
#include "ui/features/flame/flame_page.h"
#include "ui/kit/path_chooser.h"
#include "ui/kit/save_bar.h"
#include "ui/session/source_settings.h"
#include "ui/shell/pages/profile_page.h"

#include <QBuffer>

namespace ember {
namespace {

void exportFolded(const Profile& profile, QIODevice& out, Progress& /*progress*/) {
    writeFolded(profile.recording(), profile.filter(), Measure::Period, out);
}

void exportPprof(const Profile& profile, QIODevice& out, Progress& progress) {
    writePprof(profile.recording(), profile.filter(), Measure::Period, out, &progress);
}

void exportSpeedscope(const Profile& profile, QIODevice& out, Progress& /*progress*/) {
    writeSpeedscope(profile.recording(), profile.filter(), Measure::Period, profile.document()->path().filename(), out);
}

// A saved file holds nothing of the baseline.
OutputOptions outputOptionsFor(const Document& document, bool isSaving) {
    OutputOptions options{
        .sources = document.opened().paths, .spared = {document.symbols().kallsyms}, .isDurable = isSaving};
    if (const std::optional<OpenedRecording>& baseline = document.baseline())
        std::ranges::copy(baseline->paths, std::back_inserter(isSaving ? options.spared : options.sources));
    return options;
}

}  // namespace

QByteArray pngOf(QWidget& widget) {
    QBuffer png;
    widget.grab().save(&png, "PNG");
    return png.data();
}

Exporter::Exporter(const Session& session, const SourceSettings& sources, SaveBar& saveBar, QWidget* window)
    : QActionGroup(window),
      m_session(&session),
      m_sources(&sources),
      m_saveBar(&saveBar),
      m_window(window),
      m_save(addAction(tr("&Save As…"))) {
    m_save->setObjectName("export-ember");
    m_save->setShortcut(QKeySequence::Save);
    connect(m_save, &QAction::triggered, this, &Exporter::askWhereToSave);

    const auto tableAs = [this](TableFormat format) {
        return [this, format]() -> Writer {
            return [format, table = m_page->currentView().table()](const Profile& profile, QIODevice& out,
                                                                   Progress& progress) {
                table(profile, format, out, progress);
            };
        };
    };
    m_graphs = {
        addFormat("svg", tr("Export as S&VG…"), tr("Flame graph (*.svg)"), "svg", [this] { return svgWriter(); }),
        addFormat("png", tr("Export the View as &PNG…"), tr("Picture (*.png)"), "png", [this] { return pngWriter(); }),
        addFormat("folded", tr("Export as Folded St&acks…"), tr("Folded stacks (*.folded)"), "folded",
                  [] { return exportFolded; }),
        addFormat("pprof", tr("Export for pprof…"), "pprof (*.pb.gz)", "pb.gz", [] { return exportPprof; }),
        addFormat("speedscope", tr("Export for sp&eedscope…"), "speedscope (*.json)", "speedscope.json",
                  [] { return exportSpeedscope; })};
    m_tables = {
        addFormat("csv", tr("Export the &Table as CSV…"), tr("Table (*.csv)"), "csv", tableAs(TableFormat::Csv)),
        addFormat("json", tr("Export the Table as &JSON…"), tr("Table (*.json)"), "json", tableAs(TableFormat::Json))};
    connect(&session, &Session::profileChanged, this, &Exporter::updateEnabled);
    connect(&saveBar, &SaveBar::ended, this, &Exporter::updateEnabled);
    updateEnabled();
}

void Exporter::follow(ProfilePage& page) {
    m_page = &page;
    m_flame = page.findChild<FlamePage*>();
}

QAction* Exporter::addFormat(const char* name, const QString& title, const QString& fileType, const QString& suffix,
                             const std::function<Writer()>& makeWriter) {
    QAction* action = addAction(title);
    action->setObjectName(QString("export-") + name);
    connect(action, &QAction::triggered, this, [this, fileType, suffix, makeWriter] {
        chooseNewFile(m_window, fileType, suggestedName(suffix),
                      [this, makeWriter](const QString& chosen) { run(toPath(chosen), false, makeWriter()); });
    });
    return action;
}

Exporter::Writer Exporter::svgWriter() const {
    return [options = m_flame->options(), view = SvgView{.isIcicle = m_flame->isIcicle()}](const Profile& profile,
                                                                                           QIODevice& out, Progress&) {
        const QString title = toQString(profile.document()->path().filename());
        if (comparisonOf(profile) && options.order != FlameOrder::ByTime)
            writeSvg(comparisonOf(profile)->comparison(), title, out, options, view);
        else
            writeSvg(profile.recording(), profile.filter(), Measure::Period, title, out, options, view);
    };
}

Exporter::Writer Exporter::pngWriter() const {
    return [png = pngOf(*m_page)](const Profile&, QIODevice& out, Progress&) { out.write(png); };
}

QString Exporter::suggestedName(const QString& suffix) const {
    const Path& input = m_session->profile()->document()->path();
    const Path name = toPath(toQString(input.stem()) + '.' + suffix);
    return toQString(name == input.filename() ? newRunFileLike(name) : name);
}

void Exporter::askWhereToSave() {
    // In the order of CodeToKeep::Extent.
    const QStringList types{tr("Recording without source or machine code (*.ember)"),
                            tr("Recording with my code (*.ember)"), tr("Recording with all sampled code (*.ember)")};
    chooseNewFile(m_window, tr("Save the Recording"), types, suggestedName("ember"),
                  [this](const QString& path, qsizetype type) { save(toPath(path), CodeToKeep::Extent(type)); });
}

void Exporter::save(const Path& path, CodeToKeep::Extent extent) {
    const AnnotateOptions annotating = m_sources->optionsFor(*m_session->profile());
    const SaveOptions options{{extent, annotating.ownership, annotating.sources},
                              SavedView{m_session->view(), m_page->currentPage()}};
    run(path, true, [options](const Profile& profile, QIODevice& out, Progress& progress) {
        const std::string content = encodeEmber(profile.document()->opened().recording, options, progress);
        out.write(content.data(), std::ssize(content));
    });
}

void Exporter::run(const Path& path, bool isSaving, const Writer& write) {
    const std::shared_ptr<const Profile>& profile = m_session->profile();
    m_saveBar->start(path, outputOptionsFor(*profile->document(), isSaving),
                     [profile, write](OutputFile& output, Progress& progress) {
                         spareFilesOf(profile->recording(), output);
                         write(*profile, output, progress);
                     });
    updateEnabled();
}

void Exporter::setProfileInSight(bool isInSight) {
    m_isProfileInSight = isInSight;
    updateEnabled();
}

void Exporter::updateEnabled() {
    setEnabled(m_isProfileInSight && m_session->profile() && !m_saveBar->isSaving());
}

}  // namespace ember
