#include "ui/window/exporter.h"

#include "core/base/output_file.h"
#include "core/formats/ember_file.h"
#include "core/formats/folded_writer.h"
#include "core/formats/pprof_writer.h"
#include "core/formats/recording_files.h"
#include "core/formats/speedscope_writer.h"
#include "core/formats/svg_writer.h"
#include "ui/pages/flame_page.h"
#include "ui/pages/profile_page.h"
#include "ui/state/source_settings.h"
#include "ui/widgets/path_chooser.h"

#include <QBuffer>

namespace ember {
namespace {

void exportFolded(const Profile& profile, QIODevice& out, Progress& /*progress*/) {
    writeFolded(profile.recording(), profile.filter(), Measure::Period, out);
}

void exportPprof(const Profile& profile, QIODevice& out, Progress& /*progress*/) {
    writePprof(profile.recording(), profile.filter(), Measure::Period, out);
}

void exportSpeedscope(const Profile& profile, QIODevice& out, Progress& /*progress*/) {
    writeSpeedscope(profile.recording(), profile.filter(), Measure::Period, profile.document()->path().filename(), out);
}

// A saved file may be saved again, since all of it is in memory. It then keeps its mode.
OutputOptions outputOptionsFor(const Document& document, const Path& output, bool isSaving) {
    OutputOptions options{
        .sources = document.opened().paths, .spared = {document.symbols().kallsyms}, .isDurable = isSaving};
    if (std::error_code ignored; isSaving && options.sources.size() == 1 && document.path().extension() == ".ember" &&
                                 std::filesystem::equivalent(document.path(), output, ignored))
        options.sources.clear();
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

Exporter::Exporter(const Session& session, const SourceSettings& sources, QWidget* window)
    : QActionGroup(window),
      m_session(&session),
      m_sources(&sources),
      m_window(window),
      m_save(addAction(tr("&Save As…"))) {
    m_save->setObjectName("export-ember");
    m_save->setShortcut(QKeySequence::Save);
    connect(m_save, &QAction::triggered, this, &Exporter::askWhereToSave);

    const auto tableAs = [this](DataFormat format) {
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
        addFormat("csv", tr("Export the &Table as CSV…"), tr("Table (*.csv)"), "csv", tableAs(DataFormat::Csv)),
        addFormat("json", tr("Export the Table as &JSON…"), tr("Table (*.json)"), "json", tableAs(DataFormat::Json))};
    connect(&session, &Session::profileChanged, this, &Exporter::updateEnabled);
    updateEnabled();
}

void Exporter::follow(ProfilePage& page, const FlamePage& flame) {
    m_page = &page;
    m_flame = &flame;
}

QAction* Exporter::addFormat(const char* name, const QString& title, const QString& fileType, const QString& suffix,
                             const std::function<Writer()>& makeWriter) {
    QAction* action = addAction(title);
    action->setObjectName(QString("export-") + name);
    connect(action, &QAction::triggered, this, [this, fileType, suffix, makeWriter] {
        chooseNewFile(m_window, fileType, suggestedName(suffix), [this, makeWriter](const QString& chosen) {
            run([path = toPath(chosen), write = makeWriter()](const Profile& profile, Progress& progress) {
                OutputFile out(path, outputOptionsFor(*profile.document(), path, false));
                spareFilesOf(profile.recording(), out);
                write(profile, out, progress);
                out.commit();
            });
        });
    });
    return action;
}

Exporter::Writer Exporter::svgWriter() const {
    return [options = m_flame->options()](const Profile& profile, QIODevice& out, Progress&) {
        const QString title = toQString(profile.document()->path().filename());
        if (profile.compared() && options.order != FlameOrder::ByTime)
            writeSvg(profile.compared()->comparison(), title, out, options);
        else
            writeSvg(profile.recording(), profile.filter(), Measure::Period, title, out, options);
    };
}

Exporter::Writer Exporter::pngWriter() const {
    return [png = pngOf(*m_page)](const Profile&, QIODevice& out, Progress&) { out.write(png); };
}

QString Exporter::suggestedName(const QString& suffix) const {
    return toQString(m_session->profile()->document()->path().stem()) + '.' + suffix;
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
    run([path, options](const Profile& profile, Progress& progress) {
        OutputFile out(path, outputOptionsFor(*profile.document(), path, true));
        spareFilesOf(profile.recording(), out);
        out.append(encodeEmber(profile.document()->opened().recording, options, progress));
        out.commit();
    });
}

void Exporter::run(const std::function<void(const Profile&, Progress&)>& work) {
    m_job.start(
        [profile = m_session->profile(), work](Progress& progress) {
            work(*profile, progress);
            return std::monostate();
        },
        [this](std::monostate) { updateEnabled(); },
        [this](const QString& message) {
            updateEnabled();
            emit failed(message);
        });
    updateEnabled();
}

// One at a time, since a second would silence the first one's failure.
void Exporter::setProfileInSight(bool isInSight) {
    m_isProfileInSight = isInSight;
    updateEnabled();
}

void Exporter::updateEnabled() {
    setEnabled(m_isProfileInSight && m_session->profile() && !m_job.isRunning());
}

}  // namespace ember
