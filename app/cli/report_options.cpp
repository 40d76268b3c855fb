#include "app/cli/report_options.h"

#include "app/cli/view_options.h"
#include "core/features/calltree/call_report.h"
#include "core/query/group_names.h"

#include <QRegularExpression>

#include <filesystem>

namespace ember {
namespace {

std::vector<UnsupportedOption> optionsOfPerfReport() {
    return {{"--tui,--gtk", "emberscope FILE"},
            {"--header,--header-only,-I,--show-info,--stats", "info"},
            {"-t,--field-separator,-F,--fields", "--format csv"},
            {"-T,--threads", "--by thread"},
            {"--comms", "--comm"},
            {"--dsos", "--module"},
            {"--group", "--all-events"},
            {"--mem-mode", "data"},
            {"-S,--symbols,-k,--vmlinux,-f,--force,"
             "-p,--parent,-U,--hide-unresolved,-D,--dump-raw-trace,--hierarchy,--max-stack,-v,-q",
             ""}};
}

}  // namespace

void ReportOptions::declare(Syntax& syntax) {
    std::vector<Option> options = shapeOptions();
    options.insert(
        options.end(),
        {{"--limit", "N",
          Tr::tr("Maximum number of rows; 0 shows all (default for tables: %1 in text output, otherwise all)")
              .arg(RowLimit::textDefault),
          [this](const std::string& word) { limit = parseInteger(word, 0); }},
         {"--percent-limit", "PERCENT",
          Tr::tr("Hide tree rows below this percentage (default without --limit: %1)").arg(Cutoff::defaultPercent),
          [this](const std::string& word) { minPercent = parsePercentOfWhole(QString::fromStdString(word)); }},
         {"--all-events", "", Tr::tr("Also show the self cost for every other event"), setTo(hasAllEvents, true)},
         {"--order", "KEY", Tr::tr("Sort rows by self (default), total, name, detail, self:EVENT or a ratio"),
          takeText(order)},
         {"--reverse", "", Tr::tr("Reverse the sort order"), setTo(isReversed, true)},
         tableFormatOption(format),
         {"-n,--show-nr-samples", "", Tr::tr("Show the number of samples"), setTo(style.showsSamples, true)},
         {"--no-children", "", Tr::tr("Hide the total cost"), setTo(style.showsTotal, false)},
         {"--stdio,--children", "", Tr::tr("Accepted for perf compatibility; both are already the default"),
          [](const std::string&) {}}});
    std::ranges::move(functionSearchOptions(search), std::back_inserter(options));
    syntax.options.insert(syntax.options.begin(), options.begin(), options.end());
    syntax.unsupportedOptions = optionsOfPerfReport();
    syntax.takeOperand = [this, takeFile = syntax.takeOperand](const std::string& word) {
        if (!takeCallGraphWords(word))
            takeFile(word);
    };
}

std::vector<Option> ReportOptions::shapeOptions() {
    using enum Grouping;
    std::vector<std::pair<std::string, Rows>> groupings;
    for (const Grouping choice : {Function, Template, Module, Thread, Process, Processor, File, Source, Label})
        groupings.emplace_back(wordOf(choice), choice);
    groupings.insert(groupings.end(), {{"line", Lines()}, {"branch", Branches()}});
    const auto takeDirection = takeChoice<Direction>(direction, {{wordOf(Direction::TopDown), Direction::TopDown},
                                                                 {wordOf(Direction::BottomUp), Direction::BottomUp}});
    const auto asking = [this](Shape wanted, const auto& take) {
        return [this, wanted, take](const std::string& word) {
            takeShape(wanted);
            take(word);
        };
    };
    return {
        {"--by", "GROUP",
         Tr::tr("Group rows by: function (default), template, line, file, module, thread, process, cpu, source, label "
                "or branch"),
         takeChoice<Rows>(rows, groupings)},
        {"-s,--sort", "KEY", Tr::tr("Like --by, with perf’s sort keys: sym, dso, comm, pid, cpu, srcfile or srcline"),
         takeChoice<Rows>(rows, {{"sym", Function},
                                 {"symbol", Function},
                                 {"dso", Module},
                                 {"comm", Thread},
                                 {"pid", Process},
                                 {"cpu", Processor},
                                 {"srcfile", File},
                                 {"srcline", Lines()}})},
        {"-b,--branch-stack", "", Tr::tr("List branches, as in perf"), setTo(rows, Branches())},
        {"--tree", "top-down|bottom-up", Tr::tr("Print the call tree"), asking(Shape::Tree, takeDirection)},
        {"-g,--call-graph", "", Tr::tr("Print the call tree, as in perf; bottom-up with --no-children or “-g callee”"),
         asking(Shape::Tree, setTo(m_expectsCallGraphWords, true))},
        {"-G,--inverted", "", Tr::tr("Print the top-down call tree, as in perf"),
         asking(Shape::Tree, setTo(direction, Direction::TopDown))},
        {"--callers", "NAME", Tr::tr("List the callers of this function"), asking(Shape::Callers, takeText(function))},
        {"--callees", "NAME", Tr::tr("List the callees of this function"), asking(Shape::Callees, takeText(function))}};
}

void ReportOptions::takeShape(Shape wanted) {
    if (shape != Shape::Table && shape != wanted)
        throw UsageError(Tr::tr("Specify only one of --tree, --callers and --callees."));
    shape = wanted;
}

// As in `-g graph,0.5,caller`.
bool ReportOptions::takeCallGraphWords(const std::string& word) {
    static const QRegularExpression start(R"(^(graph|flat|fractal|folded|none|caller|callee|[\d.]+)(,|$))");
    const QString words = QString::fromStdString(word);
    if (std::error_code ignored;
        !m_expectsCallGraphWords || !words.contains(start) || std::filesystem::exists(word, ignored))
        return false;
    for (const QString& part : words.split(',', Qt::SkipEmptyParts)) {
        if (part == "none")
            shape = Shape::Table;
        else if (part == "caller" || part == "callee")
            direction = part == "caller" ? Direction::TopDown : Direction::BottomUp;
        else if (!part.front().isLetter() && !minPercent)
            minPercent = parsePercentOfWhole(part);
        else if (part != "graph" && part != "function" && part != "percent")
            throw UsageError(Tr::tr("The perf option %1 is not supported.").arg("-g " + part));
    }
    return true;
}

void ReportOptions::check() const {
    if (shape != Shape::Table && (rows != Rows(Grouping::Function) || hasAllEvents || style.showsSamples))
        throw UsageError(
            Tr::tr("--by, --all-events and -n apply only to tables, not to --tree, --callers or --callees."));
    if (hasAllEvents && !std::holds_alternative<Grouping>(rows))
        throw UsageError(Tr::tr("--all-events does not apply to lines or branches. Use “annotate” to see a function’s "
                                "lines for all events."));
    if (!search.text.isEmpty() &&
        (shape != Shape::Table || (rows != Rows(Grouping::Function) && rows != Rows(Grouping::Template))))
        throw UsageError(
            Tr::tr("--search applies only to the function table. Use --focus to keep stacks that contain a match."));
    const bool takesOrder = shape == Shape::Table && rows != Rows(Lines());
    if ((!order.empty() && !takesOrder) || (isReversed && (!takesOrder || rows == Rows(Branches()))))
        throw UsageError(Tr::tr("This sort order is not supported for this output."));
    if (shape != Shape::Tree && minPercent)
        throw UsageError(Tr::tr("--percent-limit applies only to trees. Use --limit to shorten a table."));
}

}  // namespace ember
