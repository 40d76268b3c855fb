#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/report_options.h"
#include "app/cli/terminal.h"
#include "core/features/calltree/call_report.h"
#include "core/features/functions/order_text.h"
#include "core/features/ratios/ratio_text.h"
#include "core/features/source/annotation.h"
#include "core/features/source/code_report.h"
#include "core/features/waits/wait_report.h"
#include "core/query/filter/function_name.h"
#include "core/query/function_lookup.h"
#include "core/table/csv_writer.h"
#include "core/table/json_writer.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

namespace ember {
namespace {

// One answer, ready for any format. Its tables are made on demand, since they can be large.
struct Answer {
    std::function<DataTable()> data;
    std::function<std::vector<TextColumn>()> columns;
    std::vector<std::pair<std::string, Value>> members;  // for JSON
    DataTable ratios;                                    // likewise
    QString introduction;
    QString omission;  // what has been left out, if anything
};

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
    std::size_t rowsToKeep(std::size_t rows) const { return RowLimit{m_options.limit}.keptOf(rows, isText()); }

    void printTable(const Profile& profile, ReportOptions::Lines) const {
        const Recording& recording = profile.recording();
        if (!recording.code())
            throw lackOfCode();
        Progress progress;
        const std::vector<LineCost> all =
            costByLine({recording, profile.filter(), profile.tree()}, std::nullopt, progress);
        const std::span lines = std::span(all).first(rowsToKeep(all.size()));
        const LineReport report{recording, profile.filter().event};
        print(profile, {.data = [&] { return report.data(lines); },
                        .columns = [&] { return report.columns(lines, profile.costs().all(), m_options.style); },
                        .omission = RowLimit::noteOn(all.size() - lines.size())});
    }

    void printTable(const Profile& profile, ReportOptions::Branches) const {
        const Recording& recording = profile.recording();
        Progress progress;
        std::string key = branchOrderNames.front();
        if (!m_options.order.empty())
            takeWord(key, branchOrderNames)(m_options.order);
        const BranchReport report =
            BranchReport::make(recording, profile.selection(), RowLimit{m_options.limit}.most(isText()), progress,
                               BranchOrder(std::ranges::find(branchOrderNames, key) - branchOrderNames.begin()));
        print(profile, {.data = [&] { return report.data(recording); },
                        .columns = [&] { return report.columns(recording, m_options.style); },
                        .members = {{"branches", report.all}},
                        .introduction = branchNote(profile.event()),
                        .omission = RowLimit::noteOn(report.omitted)});
    }

    void printTable(const Profile& profile, Grouping grouping) const {
        const Recording& recording = profile.recording();
        if (grouping == Grouping::Processor && !profile.selection().rows.empty() &&
            profile.selection().samples->cpu.empty())
            throw Error(
                Tr::tr("These samples do not say on which CPU they ran. Record with “perf record --sample-cpu”."));
        if (grouping == Grouping::Source && recording.sources().empty())
            throw Error(Tr::tr("Only a merged recording has sources."));
        Report report(recording, profile.filter().event, profile.selection(), profile.costs(), grouping);
        const std::vector<Ratio>& ratios = ratiosOf(profile);
        const ReportOrder order = orderIn(recording, ratios);
        if (m_options.hasAllEvents || order.key == ReportOrder::Key::OtherEvent)
            report.addOtherEvents(profile.filter(), profile.tree());
        report.addRatios(ratios, profile.filter(), profile.tree());
        if (!m_options.search.text.isEmpty())
            report.keepFunctions(searchFunctions(recording, profile.costs(), m_options.search, Progress()).isMatch);
        report.sort(order);
        const std::size_t rows = report.rows().size();
        report.keepFirst(rowsToKeep(rows));
        print(profile, {.data = [&] { return report.data(); },
                        .columns = [&] { return report.columns(m_options.style); },
                        .ratios = ratioOverview(recording, report.ratioTable()),
                        .introduction = introduceRatios(report.ratioTable()),
                        .omission = RowLimit::noteOn(rows - report.rows().size())});
    }

    ReportOrder orderIn(const Recording& recording, std::span<const Ratio> ratios) const {
        try {
            const QString key = m_options.order.empty() ? "self" : QString::fromStdString(m_options.order);
            return parseReportOrder(recording, ratios, key, m_options.isReversed);
        } catch (const Error& error) {
            throw UsageError(describe(error));
        }
    }

    void printTree(const Profile& profile) const {
        // In perf too, the direction follows `--no-children`.
        const Direction direction =
            m_options.direction.value_or(m_options.style.showsTotal ? Direction::TopDown : Direction::BottomUp);
        const double percent = m_options.leastPercent.value_or(m_options.limit ? 0 : ReportOptions::usualLeastPercent);
        const Weight all = profile.costs().all();
        const Cutoff cutoff = Cutoff::ofPercent(percent, all, m_options.limit.value_or(0));
        const Outline outline = outlineOf(profile.recording(), profile.flameTree(direction), cutoff);
        const CallReport report{profile.recording(), profile.filter().event, m_options.style};
        Answer answer{.data = [&] { return report.data(outline); },
                      .columns = [&] { return report.columns(outline, all); },
                      .members = {{"tree", std::string(wordOf(direction))},
                                  {"least_total", dataOf(profile.event(), cutoff.leastTotal)},
                                  {"complete", outline.isWhole}}};
        if (!outline.isWhole && cutoff.mostRows > 0 && outline.rows.size() == cutoff.mostRows)
            answer.omission = Tr::tr("Only the heaviest rows are shown; “--limit 0” shows all.");
        else if (!outline.isWhole)
            answer.omission = Tr::tr("Rows under %1% are left out; “--limit 0” shows all.").arg(percent);
        print(profile, answer);
    }

    void printCalls(const Profile& profile) const {
        const Recording& recording = profile.recording();
        const QString name = printable(m_options.function);
        const std::vector<FunctionId> functions = functionsNamed(recording, parseFunctionName(m_options.function));
        if (functions.empty())
            throw UsageError(describeUnknownFunction(recording, m_options.function));
        const Neighbors neighbors = neighborsOf(recording, profile.costs(), functions);
        const bool wantsCallers = m_options.shape == ReportOptions::Shape::Callers;
        const std::span all(wantsCallers ? neighbors.callers : neighbors.callees);
        const std::span calls = all.first(rowsToKeep(all.size()));

        const Event& event = profile.event();
        QString introduction = Tr::tr("%1: self %2, total %3 (%4). Percentages below are of that total.")
                                   .arg(name, formatWeight(event, neighbors.self), formatWeight(event, neighbors.total),
                                        formatPercent(neighbors.total, profile.costs().all()));
        if (functions.size() > 1)
            introduction +=
                '\n' + Tr::tr("%Ln functions of this name are taken together.", nullptr, int(functions.size()));
        const CallReport report{recording, profile.filter().event, m_options.style};
        const QString title = wantsCallers ? Tr::tr("Caller") : Tr::tr("Callee");
        print(profile, {.data = [&] { return report.data(calls); },
                        .columns = [&] { return report.columns(calls, title, neighbors.total); },
                        .members = {{"function", m_options.function},
                                    {"matches", std::uint64_t{functions.size()}},
                                    {"self", dataOf(event, neighbors.self)},
                                    {"total", dataOf(event, neighbors.total)}},
                        .introduction = introduction,
                        .omission = RowLimit::noteOn(all.size() - calls.size())});
    }

    void print(const Profile& profile, const Answer& answer) const {
        const Recording& recording = profile.recording();
        const std::uint64_t samples = profile.sampleCount();
        if (m_options.format == TableFormat::Text) {
            QString heading = summarize(recording, profile.filter().event, profile.costs().all(), samples);
            if (const std::optional<Concurrency> concurrency = concurrencyOf(recording, profile.filter()))
                heading += " · " + describeConcurrency(*concurrency);
            printParagraphs({heading, answer.introduction, layOutColumns(answer.columns()), answer.omission});
        } else if (m_options.format == TableFormat::Csv) {
            printResult(toCsv(answer.data()));
            if (!answer.omission.isEmpty() && !m_options.limit)
                printNote(answer.omission);
        } else {
            JsonWriter json;
            json.add("event", profile.event().name)
                .add("period", dataOf(profile.event(), profile.costs().all()))
                .add("samples", samples);
            for (const auto& [key, value] : answer.members)
                json.add(key, value);
            if (!answer.ratios.rows.empty())
                json.add("ratios", answer.ratios);
            printResult(json.add("rows", answer.data()).text());
        }
    }

    RecordingOptions m_input;
    ReportOptions m_options;
};

}  // namespace

std::unique_ptr<Command> makeReportCommand() {
    return std::make_unique<ReportCommand>();
}

}  // namespace ember
