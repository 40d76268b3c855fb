#include "app/cli/command.h"
#include "app/cli/diff_output.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/cli/trial_options.h"
#include "app/cli/view_options.h"
#include "app/options/option_values.h"
#include "app/options/search_options.h"
#include "core/features/calltree/call_report.h"
#include "core/features/compare/change_text.h"
#include "core/features/compare/line_change_report.h"
#include "core/features/compare/markdown_summary.h"
#include "core/features/health/diagnosis.h"
#include "core/formats/recording_files.h"
#include "core/formats/svg/svg_writer.h"
#include "core/history/run_history.h"
#include "core/query/function_lookup.h"
#include "core/query/group_names.h"
#include "core/query/order_text.h"
#include "core/table/units.h"

namespace ember {
namespace {

enum class DiffFormat : std::uint8_t { Text, Json, Csv, Svg, Markdown };  // the first three match TableFormat

double parsePercent(const std::string& word) {
    bool isNumber = false;
    const double percent = QString::fromStdString(word).remove('%').toDouble(&isNumber);
    if (!isNumber || !(percent >= 0))
        throw UsageError(Tr::tr("Invalid percentage “%1”.").arg(QString::fromStdString(word)));
    return percent;
}

DiffFormat formatFor(const Path& output) {
    if (output.extension() == ".svg")
        return DiffFormat::Svg;
    return output.extension() == ".md" ? DiffFormat::Markdown : DiffFormat::Text;
}

void printProblems(const Path& path, const Recording& recording, EventId event) {
    const Health health = assessHealth(recording, event);
    for (const Problem& problem : health.problems)
        printWarning(Tr::tr("%1: %2").arg(toQString(path), diagnose(recording, health, problem).message()));
}

class DiffCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.operands = "[BEFORE [AFTER]]",
                      .options = options(),
                      .unsupportedOptions = {{"-p,--period", ""}, {"--compute", "--shares"}, {"-s,--sort", "--by"}},
                      .takeOperand = [this](const std::string& word) { m_paths.emplace_back(word); },
                      .examples = {"diff", "diff before.data after.data", "diff main.ember perf.data --fail-above 5",
                                   "diff --run './old input' './new input' --fail-above 5",
                                   "diff before.data after.data -o change.svg --summary change.md",
                                   "diff @pinned @1 --lines"}};
        std::ranges::move(svgViewOptions(m_view), std::back_inserter(syntax.options));
        m_trial.declare(syntax);
        m_input.declareLoading(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        const bool isTrial = m_trial.isWanted();
        if (!isTrial)
            completePaths();
        const DiffFormat format = m_format.value_or(formatFor(m_output));
        resolveOptions(format);
        m_trial.createFolderToKeepIn();
        const OutputOptions inputs{.sources = isTrial ? std::vector<Path>() : m_paths,
                                   .protectedFiles = {m_input.symbols().kallsyms}};
        OutputFile output(m_output, inputs);
        std::optional<OutputFile> summary;
        if (m_summary)
            summary.emplace(*m_summary, inputs);
        m_input.needSourceFiles();  // to match functions of the same name

        const auto [before, after] = isTrial ? m_trial.record(m_paths, m_input, m_basis, m_gate)
                                             : std::array{m_input.load({m_paths[0]}), m_input.load({m_paths[1]})};
        m_profile = m_input.filtered(alignedDocument(after, before), m_basis);
        const ComparedProfile* compared = comparisonOf(*m_profile);
        if (!compared)
            throw Error(whyNotCompared(*m_profile));
        const Verdict verdict = compared->verdict(m_gate);
        protectFilesOf(m_profile->recording(), output);
        if (summary) {
            protectFilesOf(m_profile->recording(), *summary);
            summary->append(markdownSummary(*compared, verdict, graphBesideSummary(format)).toStdString());
        }
        write(format, verdict, output);
        output.commit();
        if (summary)
            summary->commit();

        const Document& document = *m_profile->document();
        printProblems(m_paths[0], document.baseline()->recording, compared->comparison().filter(Side::Before).event);
        printProblems(m_paths[1], document.opened().recording, m_profile->filter().event);
        for (const Diagnostic& caveat : compared->caveats())
            printWarning(caveat.message());
        checkGate(compared->comparison(), verdict);
    }

private:
    std::vector<Option> options() {
        using enum DiffFormat;
        using enum Grouping;
        return {
            {"--format", "text|json|csv|svg|markdown", Tr::tr("Output format; svg is a differential flame graph"),
             takeChoice<DiffFormat>(
                 m_format, {{"text", Text}, {"json", Json}, {"csv", Csv}, {"svg", Svg}, {"markdown", Markdown}})},
            {"-o,--output", "FILE", Tr::tr("Output file (default: - for standard output)"), takeText(m_output)},
            {"--summary", "FILE", Tr::tr("Also write a short summary in Markdown, for a pull request"),
             takeText(m_summary)},
            {"--fail-above", "PERCENT",
             Tr::tr("Exit with status 3 if the cost grew significantly by more than PERCENT of the baseline total"),
             [this](const std::string& word) { m_gate = parsePercent(word) / 100; }},
            {"--shares", "", Tr::tr("Compare percentages of each recording’s total, for runs of different length"),
             setTo(m_basis, Basis::Relative)},
            {"--by", "function|template|module|file",
             Tr::tr("Group rows by: function (default), template, module or file"),
             takeChoice<Grouping>(m_grouping, {{wordOf(Function), Function},
                                               {wordOf(Template), Template},
                                               {wordOf(Module), Module},
                                               {wordOf(File), File}})},
            m_limit.option(),
            {"--lines", "", Tr::tr("Show the source before and after of the function that changed most"),
             setTo(m_showsSource, true)},
            {"--function", "NAME", Tr::tr("Show the source before and after of this function"), takeText(m_function)},
            sourceMapOption(m_sources.mappings),
            {"--widths", "after|before",
             Tr::tr("Recording that determines the frame widths in an SVG (default: after)"),
             takeChoice<Side>(m_flame.widths, {{"after", Side::After}, {"before", Side::Before}})},
            {"--order", "KEY",
             Tr::tr("Sort rows by delta (default), before, after, the same with a total_ prefix, or name; name also "
                    "sorts SVG frames"),
             takeWord(m_order, ChangeQuery::keys)},
            {"--reverse", "", Tr::tr("Reverse the sort order"), setTo(m_isReversed, true)},
            {"--tree", "top-down|bottom-up", Tr::tr("Print the call tree"),
             takeChoice<Direction>(m_tree, {{wordOf(Direction::TopDown), Direction::TopDown},
                                            {wordOf(Direction::BottomUp), Direction::BottomUp}})},
            {"--percent-limit", "PERCENT",
             Tr::tr("Hide tree rows below this percentage (default without --limit: %1)").arg(Cutoff::defaultPercent),
             [this](const std::string& word) { m_minPercent = parsePercentOfWhole(QString::fromStdString(word)); }},
            {"--bottom-up", "", Tr::tr("Draw the SVG bottom-up, from the hottest functions to their callers"),
             setTo(m_flame.direction, Direction::BottomUp)}};
    }

    void completePaths() {
        if (m_paths.size() > 2)
            throw UsageError(Tr::tr("Specify two recordings: the baseline first, then the new one."));
        if (m_paths.empty())
            m_paths.push_back(backupPathOf("perf.data"));
        m_paths.resize(2, "perf.data");
        m_paths = mapped(m_paths, resolveRunName);
    }

    Path graphBesideSummary(DiffFormat format) const {
        if (format != DiffFormat::Svg || m_output == "-")
            return {};
        return absolute(m_output).lexically_relative(absolute(m_summary.value_or("-")).parent_path());
    }

    void resolveOptions(DiffFormat format) {
        const bool isSvg = format == DiffFormat::Svg;
        const bool isOrdered = m_order != ChangeQuery::defaultKey || m_isReversed;
        const bool isSearched = !m_view.search.text.isEmpty();
        if (!isSvg && (m_view.isIcicle || m_view.isZoomed()))
            throw UsageError(Tr::tr("“--icicle”, “--zoom” and “--span” apply only to SVG."));
        if (m_tree && (isSvg || m_grouping != Grouping::Function))
            throw UsageError(Tr::tr("--tree cannot be combined with --by or SVG."));
        if (!m_tree && m_minPercent)
            throw UsageError(Tr::tr("--percent-limit applies only to trees. Use --limit to shorten a table."));
        if (isSearched && (m_tree || !groupsFunctions(m_grouping)))
            throw UsageError(Tr::tr(
                "--search applies only to the function table. Use --focus to keep stacks that contain a match."));
        if (isOrdered && (m_tree || (isSvg && (m_order != "name" || m_isReversed))))
            throw UsageError(Tr::tr("This sort order is not supported for this output."));
        m_showsSource = m_showsSource || m_function;
        if (m_showsSource && (format >= DiffFormat::Svg || m_tree || m_grouping != Grouping::Function))
            throw UsageError(Tr::tr("--lines and --function cannot be combined with --by, --tree, SVG or Markdown."));
        if (m_summary && absolute(*m_summary).lexically_normal() == absolute(m_output).lexically_normal())
            throw UsageError(
                Tr::tr("--summary needs another file than the output. For only the summary, use “--format markdown”."));
        m_sources.sysroot = m_input.symbols().sysroot;
        m_flame.order = m_order == "name" ? FlameOrder::ByName : FlameOrder::ByWeight;
    }

    void write(DiffFormat format, const Verdict& verdict, OutputFile& output) const {
        const ComparedProfile& compared = *comparisonOf(*m_profile);
        const Comparison& comparison = compared.comparison();
        if (format == DiffFormat::Svg) {
            const auto titleOf = [&](const Path& path) {
                return toQString(m_trial.isWanted() ? path : path.filename());
            };
            writeSvg(comparison, titleOf(m_paths[0]) + " → " + titleOf(m_paths[1]), output, m_flame,
                     resolvedIn(comparison.recording(Side::After), m_view));
        } else if (format == DiffFormat::Markdown) {
            output.append(markdownSummary(compared, verdict).toStdString());
        } else {
            TableOutput answer{TableFormat(format)};
            addVerdict(answer, compared, verdict);
            m_showsSource ? addSource(answer, compared) : addRows(answer, compared);
            output.append(answer.bytes());
        }
    }

    void addSource(TableOutput& answer, const ComparedProfile& compared) const {
        const Recording& recording = m_profile->recording();
        const auto function = m_function ? lookUpFunction(recording, *m_function) : compared.leadingFunction();
        if (!function)
            throw Error(explainEmptySelection(*m_profile));
        Progress progress;
        const SourceChanges changes = sourceChangesOf(compared, *function, m_sources, progress);
        answer.member("function", recording.functions()[*function].name)
            .member("file_before", textOrNull(changes.paths[0]))
            .member("file_after", textOrNull(changes.paths[1]))
            .paragraph(describeSourceChanges(compared, changes) + '\n')
            .table("lines", lineChangeTable(compared.comparison(), changes));
        if (const QString notes = notesOnSourceChanges(compared.comparison(), changes); !notes.isEmpty())
            printWarning(notes);
    }

    void addRows(TableOutput& answer, const ComparedProfile& compared) const {
        const Profile& profile = *m_profile;
        const TableStyle style{.nameLength = m_output == "-" ? nameLengthForOutput() : 0};
        ColumnTable table;
        QString omission;
        if (m_tree) {
            const double percent = m_minPercent.value_or(m_limit.given ? 0 : Cutoff::defaultPercent);
            const Cutoff cutoff =
                Cutoff::ofPercent(percent, compared.widths(std::nullopt).all(), m_limit.given.value_or(0));
            const Outline outline = outlineOf(profile.recording(), compared.flameTree(std::nullopt, *m_tree), cutoff);
            table = outlineTable(profile, outline, *m_tree, style);
            if (!outline.isWhole)
                omission = Tr::tr("Only the rows with the highest cost are shown; “--limit 0” shows all.");
            if (!outline.isWhole && !answer.isText() && !m_limit.given)
                printNote(omission);
        } else {
            table = comparisonTable(profile, {m_grouping, orderBy(m_order, m_isReversed), m_view.search}, style);
            omission = m_limit.applyTo(table, answer.isText());
        }
        answer.table("rows", table).paragraph(explainNoise(compared.comparison()) + '\n' + omission);
    }

    // A regression gate must not pass for lack of data.
    void checkGate(const Comparison& comparison, const Verdict& verdict) const {
        if (!m_gate)
            return;
        if (!comparison.hasDataOnBothSides())
            throw Error(Tr::tr("Cannot evaluate “--fail-above”: one recording has no samples in this selection."));
        const QString threshold = QString::number(100 * *m_gate);
        if (verdict.kind == Verdict::Kind::Regression && comparison.whole().before == 0)
            throw GateTripped(Tr::tr("The cost grew significantly, from none in the baseline."));
        if (verdict.kind == Verdict::Kind::Regression) {
            throw GateTripped(
                Tr::tr("The cost grew significantly by %1% of the baseline total, above the threshold of %2%.")
                    .arg(formatDecimal(100 * verdict.significantGrowth, 1), threshold));
        }
        if (verdict.kind == Verdict::Kind::Inconclusive)
            printWarning(Tr::tr("Inconclusive: the gate passes, but these runs cannot tell whether the cost changed by "
                                "more than %1%.")
                             .arg(threshold) +
                         ' ' + adviceFor(comparison, verdict));
    }

    RecordingOptions m_input;
    TrialOptions m_trial;
    std::vector<Path> m_paths;  // with --run, the commands
    std::optional<DiffFormat> m_format;
    Path m_output = "-";
    std::optional<Path> m_summary;
    std::optional<double> m_gate;  // a fraction
    Basis m_basis = Basis::Absolute;
    Grouping m_grouping = Grouping::Function;
    RowLimit m_limit;
    std::string m_order = ChangeQuery::defaultKey;
    bool m_isReversed = false;
    std::optional<Direction> m_tree;
    std::optional<double> m_minPercent;
    bool m_showsSource = false;
    std::optional<std::string> m_function;
    SourceSearch m_sources;
    FlameOptions m_flame;
    SvgView m_view;
    std::shared_ptr<const Profile> m_profile;
};

}  // namespace

const CommandEntry diffEntry{
    "diff", QT_TRANSLATE_NOOP("ember::Tr", "Compare two recordings and separate real changes from noise"),
    makeCommand<DiffCommand>};

}  // namespace ember
