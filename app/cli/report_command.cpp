#include "app/cli/command.h"
#include "app/cli/recording_options.h"
#include "app/cli/table_format.h"
#include "app/cli/terminal.h"
#include "app/cli/warnings.h"
#include "core/formats/csv_writer.h"
#include "core/formats/json_writer.h"
#include "core/present/report.h"

#include <unistd.h>

namespace ember {
namespace {

constexpr std::size_t rowsForPeople = 25;
constexpr qsizetype nameLengthOnTerminal = 70;

std::vector<LackedOption> lackedOptions() {
    return {{"-g,--call-graph,-G,--inverted", "export --format svg"},
            {"--tui,--gtk", "emberscope FILE"},
            {"--header,--header-only,-I,--show-info,--stats", "info"},
            {"-t,--field-separator,-F,--fields", "--format csv"},
            {"-T,--threads", "--by thread"},
            {"--comms", "--comm"},
            {"--dsos", "--module"},
            {"--percent-limit", "--limit"},
            {"-b,--branch-stack,-S,--symbols,-k,--vmlinux,-f,--force,"
             "-p,--parent,-U,--hide-unresolved,-D,--dump-raw-trace,--hierarchy,--group,--max-stack,-v,-q",
             ""}};
}

class ReportCommand : public Command {
public:
    Syntax syntax() override {
        Syntax syntax{.options = ownOptions(),
                      .lackedOptions = lackedOptions(),
                      .examples = {"report", "report app.data --by thread", "report --limit 10 --format json",
                                   "report -i app.data --stdio --no-children -s dso"}};
        m_input.declareInput(syntax);
        m_input.declareFilter(syntax);
        return syntax;
    }

    void run() override {
        const Recording& recording = m_input.open();
        const Filter filter = m_input.filterFor(recording);
        const std::size_t limit = m_limit.value_or(m_format == TableFormat::Text ? rowsForPeople : 0);
        const Report report(recording, filter, m_grouping, limit);
        if (m_format == TableFormat::Text) {
            printResult(summarize(recording, filter.event, report.weight(), report.samples()) + "\n\n" +
                        toText(report));
        } else if (m_format == TableFormat::Csv) {
            printResult(toCsv(report.data()));
        } else {
            printResult(JsonWriter()
                            .add("event", recording.events()[filter.event].name)
                            .add("period", report.weight())
                            .add("samples", report.samples())
                            .add("rows", report.data())
                            .text());
        }
        printWarnings(recording, filter, report.samples() == 0);
    }

private:
    std::vector<Option> ownOptions() {
        constexpr auto function = Grouping::Function;
        constexpr auto module = Grouping::Module;
        constexpr auto thread = Grouping::Thread;
        return {
            {"--by", "function|module|thread", Tr::tr("What a row stands for (default: function)"),
             takeChoice<Grouping>(m_grouping, {{"function", function}, {"module", module}, {"thread", thread}})},
            {"-s,--sort", "sym|dso|comm|pid", Tr::tr("The same, in perf's words"),
             takeChoice<Grouping>(
                 m_grouping,
                 {{"sym", function}, {"symbol", function}, {"dso", module}, {"comm", thread}, {"pid", thread}})},
            {"--limit", "N",
             Tr::tr("The most rows to show; 0 is all (default: %1 as text, else all)").arg(rowsForPeople),
             [this](const std::string& word) { m_limit = parseInteger(word, 0); }},
            tableFormatOption(m_format),
            {"-n,--show-nr-samples", "", Tr::tr("Show the number of samples"), setTo(m_style.showsSamples, true)},
            {"--no-children", "", Tr::tr("Hide the total cost"), setTo(m_style.showsTotal, false)},
            {"--stdio,--children", "", Tr::tr("Accepted as in perf; both are the default"), [](const std::string&) {}},
        };
    }

    QString toText(const Report& report) {
        m_style.nameLength = ::isatty(STDOUT_FILENO) != 0 ? nameLengthOnTerminal : 0;
        QString text = layOutColumns(report.columns(m_style));
        if (const auto omitted = static_cast<int>(report.omittedRows()); omitted > 0)
            text += '\n' + Tr::tr("%Ln more rows; “--limit 0” shows all.", nullptr, omitted) + '\n';
        return text;
    }

    RecordingOptions m_input;
    Grouping m_grouping = Grouping::Function;
    std::optional<std::size_t> m_limit;
    TableFormat m_format = TableFormat::Text;
    ReportStyle m_style;
};

}  // namespace

std::unique_ptr<Command> makeReportCommand() {
    return std::make_unique<ReportCommand>();
}

}  // namespace ember
