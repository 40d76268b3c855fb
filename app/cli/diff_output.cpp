#include "app/cli/diff_output.h"

#include "core/table/diagnostic_data.h"

#include <cfloat>

namespace ember {
namespace {

QString listOf(const QString& sentence, const Comparison& comparison, std::span<const ChangeRow> rows) {
    constexpr std::size_t most = 3;
    QStringList items;
    for (const ChangeRow& row : rows.first(std::min(rows.size(), most)))
        items << briefChange(comparison, row);
    return items.isEmpty() ? QString() : sentence.arg(items.join(", "));
}

QString headlineText(const ComparedProfile& compared, const Verdict& verdict) {
    const Comparison& comparison = compared.comparison();
    const ChangeHeadline& headline = compared.headline();
    const bool namesNone = headline.improvements.empty() && headline.regressions.empty();
    QStringList lines{headline.totals(comparison),
                      listOf(Tr::tr("Largest improvements: %1"), comparison, headline.improvements),
                      listOf(Tr::tr("Largest regressions: %1"), comparison, headline.regressions),
                      namesNone ? describeNoChange(comparison) : QString(),
                      Tr::tr("%1: %2").arg(verdict.title(), verdict.evidence(comparison)),
                      adviceFor(comparison, verdict)};
    lines.removeAll(QString());
    return lines.join('\n') + '\n';
}

double percentOf(double fraction) {
    return std::min(100 * fraction, DBL_MAX);  // JSON has no infinity
}

std::vector<double> percentsOf(Interval interval) {
    return {percentOf(interval.low), percentOf(interval.high)};
}

DataTable largestChanges(const Comparison& comparison, const std::vector<ChangeRow>& rows) {
    return comparisonTable(comparison, Grouping::Function, rows, {}).data();
}

}  // namespace

QString adviceFor(const Comparison& comparison, const Verdict& verdict) {
    QString hint;
    if (!comparison.isPaired() && !comparison.isExact())
        hint = Tr::tr("“diff --run” records both commands several times, in turns.");
    else if (verdict.kind == Verdict::Kind::Inconclusive)
        hint = Tr::tr("--repeat sets the number of runs.");
    return (verdict.advice(comparison) + ' ' + hint).trimmed();
}

void addVerdict(TableOutput& output, const ComparedProfile& compared, const Verdict& verdict) {
    const Comparison& comparison = compared.comparison();
    const ChangeHeadline& headline = compared.headline();
    const CostChange whole = comparison.whole();
    const auto runsOf = [&](Side side) { return std::uint64_t{comparison.runs(side).count()}; };
    const std::optional<Interval> elapsed = comparison.growthOfElapsedTime();
    output.paragraph([&] { return headlineText(compared, verdict); })
        .member("event", comparison.event().name)
        .member("basis", std::string(comparison.basis() == Basis::Relative ? "shares" : "absolute"))
        .member("verdict", std::string(verdict.word()))
        .member("change_percent", percentOf(verdict.growth))
        .member("interval_percent", percentsOf(verdict.interval))
        .member("threshold_percent", percentOf(verdict.threshold))
        .member("runs", std::min(runsOf(Side::Before), runsOf(Side::After)))
        .member("runs_before", runsOf(Side::Before))
        .member("runs_after", runsOf(Side::After))
        .member("paired", comparison.isPaired())
        .member("advice", textOrNull(verdict.advice(comparison)))
        .member("before", weightOf(comparison, whole, Side::Before))
        .member("after", weightOf(comparison, whole, Side::After))
        .member("significant", whole.isSignificant)
        .member("significant_growth_percent", percentOf(verdict.significantGrowth))
        .member("elapsed_before_ns", toValue(headline.before.elapsed))
        .member("elapsed_after_ns", toValue(headline.after.elapsed))
        .member("elapsed_interval_percent", elapsed ? Value(percentsOf(*elapsed)) : Value())
        .member("cpu_before_ns", toValue(headline.before.cpu))
        .member("cpu_after_ns", toValue(headline.after.cpu))
        .member("warnings", [&] { return diagnosticData(compared.caveats(), {"code", "message"}); })
        .member("regressions", [&] { return largestChanges(comparison, headline.regressions); })
        .member("improvements", [&] { return largestChanges(comparison, headline.improvements); });
}

}  // namespace ember
