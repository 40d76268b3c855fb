#include "core/features/functions/report.h"
#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/report_options.h"
#include "app/cli/terminal.h"
#include "core/features/branches/branch_report.h"
#include "core/features/calltree/call_report.h"
#include "core/features/compare/repeated_runs.h"
#include "core/features/ratios/ratio_text.h"
#include "core/features/source/annotation.h"
#include "core/features/source/line_report.h"
#include "core/features/waits/wait_report.h"
#include "core/query/error_text.h"
#include "core/query/filter/function_name.h"
#include "core/query/function_lookup.h"
#include "core/query/order_text.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

namespace ember {
namespace {

class ReportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.examples = {"report", "report app.data --by line", "report --tree bottom-up",
                                   "report --callers malloc", "report --limit 10 --format json",
                                   "report -i app.data --stdio --no-children -s dso"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        m_options.declare(syntax);
        return syntax;
    }

    void run() override {
        m_options.check();
        m_options.style.nameLength = nameLengthForOutput();
        if (m_options.rows == ReportOptions::Rows(Grouping::File))
            m_input.needSourceFiles();
        const Profile& profile = m_input.open();
        if (m_options.shape == ReportOptions::Shape::Table)
            std::visit([&](auto rows) { printTable(profile, rows); }, m_options.rows);
        else if (m_options.shape == ReportOptions::Shape::Tree)
            printTree(profile);
        else
            printCalls(profile);
        printWarnings(profile, profile.selection().rows.empty());
    }

private:
    bool isText() const { return m_options.format == TableFormat::Text; }

    void printTable(const Profile& profile, ReportOptions::Lines) const {
        if (!profile.recording().code())
            throw noCodeError();
        Progress progress;
        printFirstRows(start(profile), tableOfAllLines(profile, progress, m_options.style));
    }

    void printTable(const Profile& profile, ReportOptions::Branches) const {
        Progress progress;
        std::string key = BranchReport::keys.front();
        if (!m_options.order.empty())
            takeWord(key, BranchReport::keys)(m_options.order);
        const BranchReport report = BranchReport::make(profile.recording(), profile.selection(),
                                                       RowLimit{m_options.limit}.most(isText()), progress, key);
        print(start(profile).member("branches", report.all).paragraph(branchNote(profile.event())),
              report.table(profile.recording(), m_options.style), RowLimit::noteOn(report.omitted));
    }

    void printTable(const Profile& profile, Grouping grouping) const {
        const Recording& recording = profile.recording();
        if (grouping == Grouping::Processor && !profile.selection().rows.empty() &&
            profile.selection().samples->cpu.empty())
            throw Error(Tr::tr("The samples have no CPU numbers. Record with “perf record --sample-cpu”."));
        if (grouping == Grouping::Source && recording.sources().empty())
            throw Error(Tr::tr("Only a merged recording can be grouped by source."));
        if (grouping == Grouping::Label && !canGroupBy(grouping, recording, profile.filter().event))
            throw Error(Tr::tr(
                "The samples have no labels. Only pprof profiles and recordings with data addresses carry them."));
        ReportQuery query{.grouping = grouping, .order = orderIn(profile), .hasOtherEvents = m_options.hasAllEvents};
        if (!m_options.search.text.isEmpty()) {
            query.search = std::make_shared<const SearchResult>(
                searchFunctions(recording, profile.costs(), m_options.search, Progress()));
        }
        Report report = reportOf(profile, query, m_options.style);
        TableOutput output = start(profile).paragraph(introduceRatios(*report.ratios));
        if (!report.ratios->ratios().empty())
            output.member("ratios", [&] { return ratioOverview(recording, *report.ratios); });
        printFirstRows(output, std::move(report.table));
    }

    TableOrder orderIn(const Profile& profile) const {
        const std::string key = m_options.order.empty() ? ReportQuery::defaultKey : m_options.order;
        blamingUsage([&] { checkReportKey(profile, key); });
        return orderBy(key, m_options.isReversed);
    }

    void printTree(const Profile& profile) const {
        // In perf too, the direction follows `--no-children`.
        const Direction direction =
            m_options.direction.value_or(m_options.style.showsTotal ? Direction::TopDown : Direction::BottomUp);
        const double percent = m_options.minPercent.value_or(m_options.limit ? 0 : Cutoff::defaultPercent);
        const Cutoff cutoff = Cutoff::ofPercent(percent, profile.costs().all(), m_options.limit.value_or(0));
        const Outline outline = outlineOf(profile.recording(), profile.flameTree(direction), cutoff);
        QString omission;
        if (!outline.isWhole && cutoff.maxRows > 0 && outline.rows.size() == cutoff.maxRows)
            omission = Tr::tr("Only the rows with the highest cost are shown; “--limit 0” shows all.");
        else if (!outline.isWhole)
            omission = Tr::tr("Rows below %1% are hidden; “--limit 0” shows all.").arg(percent);
        print(start(profile)
                  .member("tree", std::string(wordOf(direction)))
                  .member("least_total", dataOf(profile.event(), cutoff.minTotal))
                  .member("complete", outline.isWhole),
              callTreeTable(profile, outline, direction, m_options.style), omission);
    }

    void printCalls(const Profile& profile) const {
        const Recording& recording = profile.recording();
        const QString name = printable(m_options.function);
        const std::vector<FunctionId> functions = functionsNamed(recording, parseFunctionName(m_options.function));
        if (functions.empty())
            throw UsageError(describeUnknownFunction(recording, m_options.function));
        const Neighbors neighbors = neighborsOf(recording, profile.costs(), functions);
        const bool wantsCallers = m_options.shape == ReportOptions::Shape::Callers;

        const Event& event = profile.event();
        QString introduction = Tr::tr("%1: self %2, total %3 (%4). Percentages below are relative to this total.")
                                   .arg(name, formatWeight(event, neighbors.self), formatWeight(event, neighbors.total),
                                        formatPercent(neighbors.total, profile.costs().all()));
        if (functions.size() > 1)
            introduction += '\n' + Tr::tr("%Ln functions with this name are combined.", nullptr, int(functions.size()));
        TableOutput output = start(profile)
                                 .member("function", m_options.function)
                                 .member("matches", std::uint64_t{functions.size()})
                                 .member("self", dataOf(event, neighbors.self))
                                 .member("total", dataOf(event, neighbors.total))
                                 .paragraph(introduction);
        const auto calls = wantsCallers ? &Neighbors::callers : &Neighbors::callees;
        ColumnTable table =
            callTable(profile, neighbors.*calls, neighbors.total, wantsCallers ? Tr::tr("Caller") : Tr::tr("Callee"),
                      Tr::tr("Cost"), m_options.style);
        if (const Variances* all = variancesOf(profile)) {
            const Neighbors variances = neighborsOf(recording, all->costs(), functions);
            output.member("self_error", errorOf(event, {neighbors.self, variances.self}))
                .member("total_error", errorOf(event, {neighbors.total, variances.total}));
            addCallErrors(table, event, variances.*calls);
        }
        printFirstRows(output, std::move(table));
    }

    // The output that precedes the tables.
    TableOutput start(const Profile& profile) const {
        const auto heading = [&] {
            QString text =
                summarize(profile.recording(), profile.filter().event, profile.costs().all(), profile.sampleCount());
            if (const QString error = formatError(profile.event(), estimateOfAll(profile)); !error.isEmpty())
                text += " (" + error + ')';
            if (const QString repeats = describeRepeats(profile.recording(), profile.filter()); !repeats.isEmpty())
                text += " · " + repeats;
            if (const std::optional<Concurrency> concurrency = concurrencyOf(profile.recording(), profile.filter()))
                text += " · " + describeConcurrency(*concurrency);
            return text;
        };
        TableOutput output(m_options.format);
        output.paragraph(heading)
            .paragraph(explainEstimates(profile.event()))
            .member("event", profile.event().name)
            .member("period", dataOf(profile.event(), profile.costs().all()))
            .member("samples", profile.sampleCount());
        if (isEstimated(profile.event()))
            output.member("error", errorOf(profile.event(), estimateOfAll(profile)));
        return output;
    }

    void printFirstRows(const TableOutput& output, ColumnTable table) const {
        const QString omission = RowLimit{m_options.limit}.applyTo(table, isText());
        print(output, table, omission);
    }

    void print(TableOutput output, const ColumnTable& table, const QString& omission) const {
        printResult(output.table("rows", table).paragraph(omission));
        if (m_options.format == TableFormat::Csv && !omission.isEmpty() && !m_options.limit)
            printNote(omission);
    }

    RecordingOptions m_input;
    ReportOptions m_options;
};

}  // namespace

const CommandEntry reportEntry{"report",
                               QT_TRANSLATE_NOOP("ember::Tr", "List the hottest functions, lines, modules or threads"),
                               makeCommand<ReportCommand>};

}  // namespace ember
