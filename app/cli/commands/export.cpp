#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/saving_options.h"
#include "app/cli/terminal.h"
#include "app/cli/view_options.h"
#include "app/cli/window_picture.h"
#include "app/options/option_values.h"
#include "core/base/output_file.h"
#include "core/features/health/health.h"
#include "core/features/ratios/ratio.h"
#include "core/formats/folded/folded_writer.h"
#include "core/formats/pprof/pprof_writer.h"
#include "core/formats/recording_files.h"
#include "core/formats/speedscope/speedscope_writer.h"
#include "core/formats/svg/svg_writer.h"
#include "core/query/filter/default_event.h"
#include "core/query/views.h"

namespace ember {
namespace {

enum class ExportFormat : std::uint8_t { Folded, Svg, Png, Pprof, Speedscope, Ember };

std::vector<std::pair<std::string, ExportFormat>> formatNames() {
    using enum ExportFormat;
    return {{"folded", Folded},         {"svg", Svg},    {"png", Png}, {"pprof", Pprof},
            {"speedscope", Speedscope}, {"ember", Ember}};
}

class ExportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"export -o flame.svg", "export --with-my-code -o app.ember",
                                   "export --view waits -o waits.png",
                                   "export app.data --format folded --weight samples -o -"}};
        syntax.options = {
            {"--format", "folded|svg|png|pprof|speedscope|ember",
             Tr::tr("What to write (default: told by the extension of the output)"),
             takeChoice<ExportFormat>(m_format, formatNames())},
            {"-o,--output", "FILE", Tr::tr("Where to write (default: -, which is standard output)"),
             takeText(m_output)},
            {"--weight", "period|samples", Tr::tr("What a sample adds: its weight (default), or 1"),
             takeChoice<Measure>(m_measure, {{"period", Measure::Period}, {"samples", Measure::Samples}})},
            {"--order", "weight|name|time",
             Tr::tr("How an SVG orders frames; by time it is one thread’s flame chart (default: weight)"),
             takeChoice<FlameOrder>(
                 m_flame.order,
                 {{"weight", FlameOrder::ByWeight}, {"name", FlameOrder::ByName}, {"time", FlameOrder::ByTime}})},
            {"--chart-tid", "TID", Tr::tr("The flame chart’s thread (default: the busiest)"),
             [this](const std::string& word) { m_flame.chartTid = parseInteger<Pid>(word, -1); }},
            {"--bottom-up", "", Tr::tr("Start an SVG from the hottest functions, and lead to their callers"),
             setTo(m_flame.direction, Direction::BottomUp)},
            {"--color-by", "WHAT", Tr::tr("Colour an SVG by kind (default), module, self-cost, or a ratio such as ipc"),
             [this](const std::string& word) { takeColor(word); }},
            {"--view", "NAME", Tr::tr("The view that a PNG shows, or an .ember file opens in (default: flame)"),
             takeWord(m_page, viewNames)}};
        std::ranges::move(svgViewOptions(m_view), std::back_inserter(syntax.options));
        std::ranges::move(savingOptions(m_code), std::back_inserter(syntax.options));
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        const ExportFormat format = m_format ? *m_format : formatByExtension();
        checkFlameOptions(format);
        checkView(format);
        if (format == ExportFormat::Pprof || format == ExportFormat::Png || format == ExportFormat::Ember)
            refuseTerminal(m_output);
        OutputFile output(m_output, {.sources = {m_input.path()},
                                     .spared = {m_input.symbols().kallsyms},
                                     .isDurable = format == ExportFormat::Ember});
        if (format == ExportFormat::Folded)
            m_input.needOnlyStacks();
        else
            m_input.needSourceFiles();
        const Profile& profile = m_input.open();
        const Recording& recording = profile.recording();
        spareFilesOf(recording, output);
        if (m_flame.order == FlameOrder::ByTime)
            checkChart(profile);
        m_view = resolvedIn(recording, m_view);
        if (!m_flame.ratio.empty())
            checkRatio(profile);
        if (format == ExportFormat::Ember || format == ExportFormat::Png) {
            writeWhole(format, profile, output);
            printWarnings(profile, false);
            return;
        }
        std::size_t rows = 0;
        inParallel(m_input.workers(), {[&] { rows = writeFiltered(format, recording, profile.filter(), output); },
                                       [&] { healthOf(profile); }});
        output.commit();
        printWarnings(profile, rows == 0);
    }

private:
    ExportFormat formatByExtension() const {
        const std::string name = m_output.filename();
        for (const auto& [word, format] : formatNames()) {
            if (name.ends_with('.' + word) || name.ends_with('.' + word + ".json"))
                return format;
        }
        if (name.ends_with(".pb.gz"))
            return ExportFormat::Pprof;
        throw UsageError(Tr::tr("Say what to write, as with “--format folded” or “--format svg”."));
    }

    // Returns how many rows passed the filter.
    std::size_t writeFiltered(ExportFormat format, const Recording& recording, const Filter& filter,
                              OutputFile& output) const {
        switch (format) {
        case ExportFormat::Folded:
            return writeFolded(recording, filter, m_measure, output);
        case ExportFormat::Pprof:
            return writePprof(recording, filter, m_measure, output);
        case ExportFormat::Speedscope:
            return writeSpeedscope(recording, filter, m_measure, m_input.path().filename(), output);
        default:
            return writeSvg(recording, filter, m_measure, title(), output, m_flame, m_view);
        }
    }

    void writeWhole(ExportFormat format, const Profile& profile, OutputFile& output) {
        const Recording& recording = profile.recording();
        const SavedView view{{.filter = profile.filter(), .direction = m_flame.direction}, m_page};
        m_code.sources.sysroot = m_input.symbols().sysroot;
        m_code.ownership = profile.ownership();
        if (format == ExportFormat::Png) {
            output.write(pictureOf(recording, view, m_code));
            output.commit();
            return;
        }
        const bool isPlain = view == SavedView{{{defaultEvent(recording)}}};
        output.append(emberOf(recording, {m_code, isPlain ? std::nullopt : std::optional(view)}));
        output.commit();
        if (!profile.filter().steps.empty())
            printNote(Tr::tr("The file holds the whole recording. The window will open it with this filter."));
    }

    void checkFlameOptions(ExportFormat format) const {
        const bool isChart = m_flame.order == FlameOrder::ByTime;
        const bool isBottomUp = m_flame.direction == Direction::BottomUp;
        const bool hasView = format == ExportFormat::Ember || format == ExportFormat::Png;
        if (format != ExportFormat::Ember && m_code.extent != CodeToKeep::Extent::None)
            throw UsageError(Tr::tr("Only an .ember file can hold code."));
        if (!hasView && !m_page.empty())
            throw UsageError(Tr::tr("“--view” applies only to PNG and .ember files."));
        if (hasView && m_measure != Measure::Period)
            throw UsageError(Tr::tr("“--weight” does not apply to PNG and .ember files."));
        if (format != ExportFormat::Svg && ((isBottomUp && !hasView) || m_flame.order != FlameOrder::ByWeight))
            throw UsageError(Tr::tr("“--order” and “--bottom-up” apply only to SVG."));
        if (format != ExportFormat::Svg && (!m_flame.ratio.empty() || m_flame.colorBy != ColorBy::Kind))
            throw UsageError(Tr::tr("“--color-by” applies only to SVG."));
        if (isChart && isBottomUp)
            throw UsageError(Tr::tr("A flame chart is always top-down: drop “--bottom-up” or “--order time”."));
        if (!isChart && m_flame.chartTid)
            throw UsageError(Tr::tr("“--chart-tid” needs “--order time”."));
    }

    void checkView(ExportFormat format) const {
        if (format != ExportFormat::Svg && m_view != SvgView())
            throw UsageError(Tr::tr("“--icicle”, “--zoom”, “--span” and “--search” apply only to SVG."));
        if (m_flame.order == FlameOrder::ByTime && m_view.isZoomed())
            throw UsageError(Tr::tr("A flame chart is zoomed with “--time”."));
    }

    void checkChart(const Profile& profile) const {
        const Event& event = profile.event();
        if (event.samples.size() > 0 && !hasTimes(event))
            throw UsageError(Tr::tr("These samples have no times, so they cannot be put in time order."));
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
        QString message =
            Tr::tr("“%1” is not one of: %2.").arg(QString::fromStdString(m_flame.ratio), words.join(", "));
        if (ratios.empty()) {
            message += '\n' + Tr::tr("This recording’s events give no ratio. Record a group of them, as with “%1”.")
                                  .arg("perf record -e '{cycles,instructions}:S'");
        }
        throw UsageError(message);
    }

    QString title() const {
        const Path name = m_input.path().filename();
        return name == "-" || name.empty() ? Tr::tr("Flame graph") : Tr::tr("Flame graph of %1").arg(toQString(name));
    }

    RecordingOptions m_input;
    std::optional<ExportFormat> m_format;
    Path m_output = "-";
    Measure m_measure = Measure::Period;
    FlameOptions m_flame;
    SvgView m_view;
    std::string m_page;
    CodeToKeep m_code;
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

}  // namespace ember
