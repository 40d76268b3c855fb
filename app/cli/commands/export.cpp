#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/saving_options.h"
#include "app/cli/terminal.h"
#include "app/cli/view_options.h"
#include "app/options/option_values.h"
#include "core/base/language.h"
#include "core/base/output_file.h"
#include "core/features/flame/view_state.h"
#include "core/features/health/health.h"
#include "core/features/ratios/ratio.h"
#include "core/formats/file_formats.h"
#include "core/formats/recording_files.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/heap_snapshot.h"
#include "core/query/views.h"

#include <QFile>
#include <QProcess>

#include <sys/mman.h>
#include <sys/prctl.h>

#include <csignal>

namespace ember {
namespace {

// Renders a view as a PNG by running the GUI offscreen. Throws an Error if the GUI is not installed.
QByteArray pictureOf(const Recording& recording, const SavedView& view, CodeToEmbed code) {
    const QString windowProgram = QCoreApplication::applicationDirPath() + "/emberscope";
    if (!QFile::exists(windowProgram))
        throw Error(
            Tr::tr("PNG export requires the GUI program %1, which is not installed. SVG export works without it.")
                .arg(windowProgram));
    code.extent = view.page == "source" ? CodeToEmbed::Extent::All : CodeToEmbed::Extent::None;
    const File saved(::memfd_create("profile.ember", MFD_CLOEXEC));  // needs no folder, and cannot be left behind
    saved.append(asBytes(emberOf(recording, {code, view})));

    // With no settings, the picture is the same for everyone, and the user's recent files stay as they are.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", QProcess::nullDevice());
    QProcess window;
    window.setProcessEnvironment(environment);
    window.setStandardInputFile(toQString(saved.link()));
    window.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    window.start(windowProgram, {"-", "--png", "-", "--lang", codeOf(currentLanguage())});
    if (!window.waitForFinished(-1) || window.exitStatus() != QProcess::NormalExit || window.exitCode() != 0)
        throw Error(
            Tr::tr("Cannot render the image: %1").arg(QString::fromUtf8(window.readAllStandardError()).trimmed()));
    return window.readAllStandardOutput();
}

using Content = FormatWriter::Content;

class ExportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"export -o flame.svg", "export --with-my-code -o app.ember",
                                   "export --view waits -o waits.png",
                                   "export app.data --format folded --weight samples -o -"}};
        syntax.options = {
            formatOption(),
            {"-o,--output", "FILE", Tr::tr("Output file (default: - for standard output)"), takeText(m_output)},
            {"--weight", "period|samples",
             Tr::tr("Count each sample as its weight (period, the default) or as 1 (samples)"),
             takeChoice<Measure>(m_measure, {{"period", Measure::Period}, {"samples", Measure::Samples}})},
            {"--order", "weight|name|time",
             Tr::tr("Frame order in an SVG; time draws a flame chart of one thread (default: weight)"),
             takeChoice<FlameOrder>(
                 m_flame.order,
                 {{"weight", FlameOrder::ByWeight}, {"name", FlameOrder::ByName}, {"time", FlameOrder::ByTime}})},
            {"--chart-tid", "TID", Tr::tr("Thread to show in the flame chart (default: the busiest)"),
             [this](const std::string& word) { m_flame.chartTid = parseInteger<Pid>(word, -1); }},
            {"--bottom-up", "", Tr::tr("Draw the SVG bottom-up, from the hottest functions to their callers"),
             setTo(m_flame.direction, Direction::BottomUp)},
            {"--color-by", "WHAT", Tr::tr("Colour an SVG by kind (default), module, self-cost, or a ratio such as ipc"),
             [this](const std::string& word) { takeColor(word); }},
            {"--view", "NAME", Tr::tr("View to show in a PNG, or initial view of an .ember file (default: flame)"),
             takeWord(m_page, viewNames)}};
        std::ranges::move(svgViewOptions(m_view), std::back_inserter(syntax.options));
        std::ranges::move(savingOptions(m_code), std::back_inserter(syntax.options));
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        const FormatWriter writer = m_writer ? *m_writer : writerByExtension();
        checkFlameOptions(writer.content);
        checkView(writer.content);
        if (!writer.isText)
            refuseTerminal(m_output);
        OutputFile output(m_output, {.sources = {m_input.path()},
                                     .protectedFiles = {m_input.symbols().kallsyms},
                                     .isDurable = writer.content == Content::WholeRecording});
        if (writer.content == Content::Stacks)
            m_input.needOnlyStacks();
        else
            m_input.needSourceFiles();
        const Profile& profile = m_input.open();
        const Recording& recording = profile.recording();
        protectFilesOf(recording, output);
        if (m_flame.order == FlameOrder::ByTime)
            checkChart(profile);
        m_view = resolvedIn(recording, m_view);
        if (!m_flame.ratio.empty())
            checkRatio(profile);
        const ExportOptions options = optionsOf(profile, writer.content);
        bool hasSamples = false;
        Progress progress;
        const auto write = [&] {
            std::optional<ProgressLine> line;
            if (writer.content == Content::WholeRecording)
                line.emplace(progress);
            hasSamples = writer.write({profile, options, output, progress});
        };
        inParallel(m_input.workers(), {write, [&] { healthOf(profile); }});
        output.commit();
        if (writer.content == Content::WholeRecording && !profile.filter().steps.empty())
            printNote(Tr::tr("The file contains the whole recording. The GUI will open it with this filter applied."));
        printWarnings(profile, !hasSamples);
    }

private:
    Option formatOption() {
        std::vector<std::pair<std::string, FormatWriter>> writers;
        std::string names;
        for (const FileFormat& format : writableFormats()) {
            writers.emplace_back(format.name, *format.writer);
            names += (names.empty() ? "" : "|") + std::string(format.name);
        }
        return {"--format", names, Tr::tr("Output format (default: inferred from the output file’s extension)"),
                takeChoice<FormatWriter>(m_writer, writers)};
    }

    FormatWriter writerByExtension() const {
        const std::string file = m_output.filename();
        for (const FileFormat& format : writableFormats()) {
            const std::string name = format.name;
            for (const std::string& suffix : {name, name + ".json", std::string(format.writer->suffix)}) {
                if (file.ends_with('.' + suffix))
                    return *format.writer;
            }
        }
        throw UsageError(Tr::tr("Specify an output format, such as “--format folded” or “--format svg”."));
    }

    ExportOptions optionsOf(const Profile& profile, Content content) const {
        ExportOptions options{
            .measure = m_measure, .title = title(), .flame = m_flame, .view = m_view, .save = {m_code}};
        options.save.code.sources.sysroot = m_input.symbols().sysroot;
        options.save.code.ownership = profile.ownership();
        const SavedView view{{.filter = profile.filter(), .direction = m_flame.direction}, m_page};
        if (content == Content::WholeRecording && view != SavedView{{{defaultEvent(profile.recording())}}})
            options.save.view = view;
        if (content == Content::Screenshot)
            options.screenshot = pictureOf(profile.recording(), view, options.save.code);
        return options;
    }

    void checkFlameOptions(Content content) const {
        const bool isChart = m_flame.order == FlameOrder::ByTime;
        const bool isBottomUp = m_flame.direction == Direction::BottomUp;
        const bool hasView = content == Content::WholeRecording || content == Content::Screenshot;
        if (content != Content::WholeRecording && m_code.extent != CodeToEmbed::Extent::None)
            throw UsageError(Tr::tr("Code can be embedded only in an .ember file."));
        if (!hasView && !m_page.empty())
            throw UsageError(Tr::tr("“--view” applies only to PNG and .ember files."));
        if (hasView && m_measure != Measure::Period)
            throw UsageError(Tr::tr("“--weight” does not apply to PNG and .ember files."));
        if (content != Content::FlameGraph && ((isBottomUp && !hasView) || m_flame.order != FlameOrder::ByWeight))
            throw UsageError(Tr::tr("“--order” and “--bottom-up” apply only to SVG."));
        if (content != Content::FlameGraph && (!m_flame.ratio.empty() || m_flame.colorBy != ColorBy::Kind))
            throw UsageError(Tr::tr("“--color-by” applies only to SVG."));
        if (isChart && isBottomUp)
            throw UsageError(Tr::tr("A flame chart is always top-down: remove “--bottom-up” or “--order time”."));
        if (!isChart && m_flame.chartTid)
            throw UsageError(Tr::tr("“--chart-tid” requires “--order time”."));
    }

    void checkView(Content content) const {
        if (content != Content::FlameGraph && m_view != SvgView())
            throw UsageError(Tr::tr("“--icicle”, “--zoom”, “--span” and “--search” apply only to SVG."));
        if (m_flame.order == FlameOrder::ByTime && m_view.isZoomed())
            throw UsageError(Tr::tr("Use “--time” to zoom a flame chart."));
    }

    void checkChart(const Profile& profile) const {
        const Event& event = profile.event();
        if (event.samples.size() > 0 && !hasTimes(event))
            throw UsageError(Tr::tr("Cannot sort by time: the samples have no timestamps."));
        if (isHeapSnapshot(event))
            throw UsageError(Tr::tr("Cannot sort by time: this event describes the heap at one moment."));
        if (!m_flame.chartTid)
            return;
        const auto thread = threadToChart(profile.recording(), profile.selection(), m_flame.chartTid);
        if (!thread || profile.recording().threads()[*thread].tid != m_flame.chartTid)
            throw UsageError(Tr::tr("Thread %1 has no samples to chart.").arg(*m_flame.chartTid));
    }

    void takeColor(const std::string& word) {
        const auto* name = std::ranges::find(colorByNames, word);
        const bool isRatio = name == colorByNames.end();
        m_flame.colorBy = isRatio ? ColorBy::Kind : ColorBy(name - colorByNames.begin());
        m_flame.ratio = isRatio ? word : "";
    }

    void checkRatio(const Profile& profile) const {
        const std::vector<Ratio>& ratios = ratiosOf(profile);
        if (ratioWithKey(ratios, m_flame.ratio))
            return;
        QStringList words(colorByNames.begin(), colorByNames.end());
        for (const Ratio& ratio : ratios)
            words << QString::fromStdString(ratio.key);
        QString message = describe(notOneOf(QString::fromStdString(m_flame.ratio), words));
        if (ratios.empty()) {
            message += '\n' + Tr::tr("No ratio can be computed from this recording’s events. Record an event group, "
                                     "for example with “%1”.")
                                  .arg("perf record -e '{cycles,instructions}:S'");
        }
        throw UsageError(message);
    }

    QString title() const {
        const Path name = m_input.path().filename();
        return name == "-" || name.empty() ? Tr::tr("Flame graph") : Tr::tr("Flame graph of %1").arg(toQString(name));
    }

    RecordingOptions m_input;
    std::optional<FormatWriter> m_writer;
    Path m_output = "-";
    Measure m_measure = Measure::Period;
    FlameOptions m_flame;
    SvgView m_view;
    std::string m_page;
    CodeToEmbed m_code;
};

}  // namespace

const CommandEntry exportEntry{
    "export", QT_TRANSLATE_NOOP("ember::Tr", "Save a recording, or export it as an image or for another tool"),
    makeCommand<ExportCommand>};

}  // namespace ember
