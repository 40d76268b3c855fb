#include "app/cli/command.h"
#include "app/cli/option_values.h"
#include "app/cli/recording_options.h"
#include "app/cli/warnings.h"
#include "core/analysis/ratio.h"
#include "core/analysis/transform.h"
#include "core/formats/folded_writer.h"
#include "core/formats/output_file.h"
#include "core/formats/svg_writer.h"

namespace ember {
namespace {

enum class Format : std::uint8_t { Folded, Svg };

class ExportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"export -o flame.svg", "export app.data --format folded --weight samples -o -"}};
        syntax.options = {
            {"--format", "folded|svg", Tr::tr("What to write (default: told by the extension of the output)"),
             takeChoice<Format>(m_format, {{"folded", Format::Folded}, {"svg", Format::Svg}})},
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
            {"--color-by", "RATIO", Tr::tr("Colour an SVG by a ratio of the recording’s events, such as ipc"),
             takeText(m_flame.ratio)}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        const Format format = m_format ? *m_format : formatByExtension();
        checkFlameOptions(format);
        refuseToOverwrite(m_input.path(), m_output);
        if (format == Format::Svg)  // its colours tell own code from inlined library code
            m_input.needSourceFiles();
        const Recording& recording = m_input.open();
        const Filter filter = m_input.filterFor(recording);
        if (m_flame.order == FlameOrder::ByTime)
            checkChart(recording, filter);
        if (!m_flame.ratio.empty())
            checkRatio(recording);
        OutputFile output(m_output);  // only now, so that bad input leaves an older file alone
        const std::size_t rows = format == Format::Folded
                                     ? writeFolded(recording, filter, m_measure, output)
                                     : writeSvg(recording, filter, m_measure, title(), output, m_flame);
        printWarnings(recording, filter, rows == 0);
    }

private:
    Format formatByExtension() const {
        if (m_output.extension() == ".svg")
            return Format::Svg;
        if (m_output.extension() == ".folded")
            return Format::Folded;
        throw UsageError(Tr::tr("Say what to write: “--format folded” or “--format svg”."));
    }

    void checkFlameOptions(Format format) const {
        const bool isChart = m_flame.order == FlameOrder::ByTime;
        const bool isBottomUp = m_flame.direction == Direction::BottomUp;
        if (format != Format::Svg && (isBottomUp || m_flame.order != FlameOrder::ByWeight))
            throw UsageError(Tr::tr("“--order” and “--bottom-up” apply only to SVG."));
        if (format != Format::Svg && !m_flame.ratio.empty())
            throw UsageError(Tr::tr("“--color-by” applies only to SVG."));
        if (isChart && isBottomUp)
            throw UsageError(Tr::tr("A flame chart is always top-down: drop “--bottom-up” or “--order time”."));
        if (!isChart && m_flame.chartTid)
            throw UsageError(Tr::tr("“--chart-tid” needs “--order time”."));
    }

    void checkChart(const Recording& recording, const Filter& filter) const {
        const Event& event = recording.events()[filter.event];
        if (event.samples.size() > 0 && !hasTimes(event))
            throw UsageError(Tr::tr("These samples have no times, so they cannot be put in time order."));
        if (!m_flame.chartTid)
            return;
        const Selection selection = selectSamples(recording, filter, treeFor(recording, filter));
        const auto thread = threadToChart(recording, selection, m_flame.chartTid);
        if (!thread || recording.threads()[*thread].tid != m_flame.chartTid)
            throw UsageError(Tr::tr("Thread %1 has no samples to chart.").arg(*m_flame.chartTid));
    }

    void checkRatio(const Recording& recording) const {
        QStringList keys;
        for (const Ratio& ratio : ratiosOf(recording))
            keys << QString::fromStdString(ratio.key);
        if (keys.isEmpty())
            throw UsageError(Tr::tr("This recording’s events give no ratio. Record a group of them, as with “%1”.")
                                 .arg("perf record -e '{cycles,instructions}:S'"));
        if (const QString key = QString::fromStdString(m_flame.ratio); !keys.contains(key))
            throw UsageError(Tr::tr("“%1” is not one of: %2.").arg(key, keys.join(", ")));
    }

    QString title() const {
        const Path name = m_input.path().filename();
        return name == "-" || name.empty() ? Tr::tr("Flame graph") : Tr::tr("Flame graph of %1").arg(toQString(name));
    }

    RecordingOptions m_input;
    std::optional<Format> m_format;
    Path m_output = "-";
    Measure m_measure = Measure::Period;
    FlameOptions m_flame;
};

}  // namespace

std::unique_ptr<Command> makeExportCommand() {
    return std::make_unique<ExportCommand>();
}

}  // namespace ember
