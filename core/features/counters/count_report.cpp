#include "core/features/counters/count_report.h"

#include "core/base/tr.h"
#include "core/features/counters/counter_name.h"
#include "core/features/counters/statistics.h"
#include "core/features/events/catalogue_text.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <cmath>

namespace ember {
namespace {

QString percentText(double percent, int decimals) {
    return Tr::tr("%1%").arg(formatDecimal(percent, decimals));
}

QString withUnit(const QString& number, const QString& unit) {
    return unit.isEmpty() ? number : number + ' ' + printable(unit);
}

QString noteOn(const Quantity& quantity) {
    if (!quantity.counter)
        return quantity.isEstimate ? Tr::tr("derived from estimates") : QString();
    if (quantity.isEstimate)
        return Tr::tr("estimate: multiplexed, counted for %1 of the time")
            .arg(percentText(quantity.counter->runningPercent, 1));
    if (quantity.value)
        return {};
    if (quantity.counter->status == Counter::Status::NotSupported)
        return Tr::tr("this counter is not available on this machine");
    return CounterName::of(quantity.key).isAlwaysZero() ? Tr::tr("occurs only in the kernel, which was excluded")
                                                        : Tr::tr("the target never ran, or no counter was available");
}

QString meaningOf(const Quantity& quantity) {
    if (quantity.figure)
        return quantity.figure->meaning();
    if (quantity.node)
        return quantity.node->meaning.in();
    return quantity.kind == Quantity::Kind::Time ? QString() : describeRecordedEvent(quantity.key.toStdString());
}

CountRow::Verdict verdictOn(const Change& change) {
    using enum Figure::Better;
    const Quantity& quantity = change.either();
    Figure::Better better = quantity.kind == Quantity::Kind::Time ? Lower : Neither;
    if (quantity.figure)
        better = quantity.figure->better;
    const double percent = change.percent().value_or(0);
    if (better == Neither || !change.isSignificant().value_or(std::abs(percent) >= 1))
        return CountRow::Verdict::None;
    return (percent < 0) == (better == Lower) ? CountRow::Verdict::Better : CountRow::Verdict::Worse;
}

// A share's change is given in percentage points: "up 50%" of 2% would mislead.
QString changeText(const Change& change) {
    const bool isShare = change.either().node && change.before && change.after;
    const std::optional<double> size =
        isShare ? double(*change.after->value - *change.before->value) : change.percent();
    if (!size)
        return {};
    const QString sign = *size >= 0.05 ? "+" : "";
    const QString text = sign + (isShare ? Tr::tr("%1 pt").arg(formatDecimal(*size, 1)) : percentText(*size, 1));
    return change.isSignificant() == false && *size != 0 ? Tr::tr("%1 (within noise)").arg(text) : text;
}

QString intervalText(const Change& change) {
    const auto boundOf = [](double bound) {
        return std::isinf(bound) ? "+∞" : (bound > 0 ? "+" : "") + percentText(100 * bound, 1);
    };
    const std::optional<Interval> growth = change.growth();
    return growth ? Tr::tr("%1 to %2").arg(boundOf(growth->low), boundOf(growth->high)) : QString();
}

CountRow rowOf(const Change& change) {
    const Quantity& quantity = change.either();
    CountRow row{.kind = quantity.kind,
                 .title = titleOf(quantity),
                 .scope = printable(quantity.scope),
                 .isMeasured = change.after && change.after->value,
                 .meaning = meaningOf(quantity),
                 .before = change.before ? formatValue(*change.before) : QString(),
                 .change = changeText(change),
                 .interval = intervalText(change),
                 .verdict = verdictOn(change)};
    if (!change.after)
        return row;
    row.value = formatValue(quantity);
    row.note = noteOn(quantity);
    if (quantity.variationPercent && quantity.value)
        row.spread = "± " + percentText(*quantity.variationPercent, 2);
    if (quantity.perCpuSecond)
        row.rate = formatRate(*quantity.perCpuSecond);
    return row;
}

}  // namespace

std::vector<CountRow> countRowsOf(const Counts& counts, const Counts* baseline) {
    const std::vector<Quantity> before = baseline ? quantitiesOf(*baseline) : std::vector<Quantity>();
    return mapped(changesBetween(before, quantitiesOf(counts)), rowOf);
}

QString titleOf(Quantity::Kind kind) {
    return std::array{Tr::tr("Time"), Tr::tr("Derived metrics"), Tr::tr("perf metrics"), Tr::tr("Top-down analysis"),
                      Tr::tr("Counts")}
        .at(raw(kind));
}

QString titleOf(const Quantity& quantity) {
    if (quantity.figure) {
        const QString modifiers = quantity.key.section(':', 1);
        return quantity.figure->title() + (modifiers.isEmpty() ? "" : " (:" + modifiers + ')');
    }
    if (quantity.node)
        return quantity.node->title.in();
    if (quantity.kind != Quantity::Kind::Time)
        return printable(quantity.key);
    if (quantity.key == "elapsed")
        return Tr::tr("Elapsed time");
    return quantity.key == "user" ? Tr::tr("In user mode") : Tr::tr("In the kernel");
}

QString formatValue(const Quantity& quantity) {
    if (quantity.value)
        return (quantity.isEstimate ? "≈ " : "") +
               (quantity.counter ? formatCounted : formatAmount)(*quantity.value, quantity.unit);
    if (quantity.counter->status == Counter::Status::NotSupported)
        return Tr::tr("not supported");
    return CounterName::of(quantity.key).isAlwaysZero() ? Tr::tr("not visible") : Tr::tr("not counted");
}

QString formatAmount(Amount amount, const QString& unit) {
    if (unit == "%")
        return percentText(double(amount), std::abs(amount) < 1 && amount != 0 ? 2 : 1);
    if (unit == "msec")
        return withUnit(formatDecimal(double(amount), 2), "ms");
    const int fourDigits = amount == 0 ? 3 : 3 - int(std::floor(std::log10(std::abs(amount))));
    return withUnit(formatDecimal(double(amount), std::clamp(fourDigits, 0, unit == "s" ? 6 : 3)), unit);
}

QString formatCounted(Amount amount, const QString& unit) {
    const bool isWhole = amount >= 0 && amount <= Amount(UINT64_MAX) && amount == std::floor(amount);
    return isWhole && unit != "msec" ? withUnit(formatCount(std::uint64_t(amount)), unit) : formatAmount(amount, unit);
}

QString headlineOf(const Counts& counts) {
    QString subject = printable(counts.subject);
    if (subject.startsWith('\'') && subject.endsWith('\'') && subject.size() > 2)
        subject = subject.mid(1).chopped(1);
    if (subject.isEmpty())
        subject = Tr::tr("Counts");
    return counts.runs > 1 ? Tr::tr("%1 (mean of %2 runs)").arg(subject, QString::number(counts.runs)) : subject;
}

std::vector<Diagnostic> cautionsOn(const Counts& counts) {
    std::vector<Diagnostic> cautions;
    const auto add = [&](const char* code, const QString& text) {
        cautions.push_back({code, Severity::Warning, text});
    };
    for (const QString& warning : counts.warnings)
        add("counting", warning);
    const Counts totals = totalsOf(counts);
    const auto isRough = [](const Counter& counter) { return counter.isEstimate() && counter.runningPercent < 20; };
    if (isHybrid(totals) && std::ranges::any_of(totals.counters, &Counter::isEstimate))
        add("hybrid-scaling",
            Tr::tr("Counts for each core type are scaled as if the program had always run on that type, so do not add "
                   "them up. For exact counts, pin the program to one core type."));
    else if (std::ranges::any_of(totals.counters, isRough))
        add("multiplexing", Tr::tr("Because of multiplexing, some events were counted for less than 20% of the time, "
                                   "so their estimates are rough. Count fewer events at once, or count for longer."));
    if (assumesArm(totals))
        add("assumed-arm",
            Tr::tr("The raw events r11 and r08 are assumed to be an Arm CPU’s cycles and instructions."));
    const TopDown topDown = topDownOf(totals);
    if (topDown.hasDeadCounters && topDown.breakdowns.empty())
        add("dead-counters", Tr::tr("The top-down counters all read 0, so there is no breakdown. A virtual machine may "
                                    "accept these events without counting them."));
    if (!topDown.possibleFamilies.isEmpty())
        add("ambiguous-cpu", Tr::tr("These counts match several CPU families, which give different top-down results. "
                                    "Specify the CPU family (--cpu-family): %1.")
                                 .arg(topDown.possibleFamilies.join(", ")));
    return cautions;
}

QString verdictOf(const Breakdown& breakdown) {
    QStringList steps;
    for (const TopDownNode* node : breakdown.bottleneck())
        steps << node->title.in() + ' ' + formatShare(breakdown.shares.at(node));
    return steps.isEmpty() ? Tr::tr("No category exceeds its threshold, so there is no single bottleneck.")
                           : Tr::tr("Bottleneck: %1").arg(steps.join(" → "));
}

QString formatShare(const NodeShare& share) {
    return (share.isEstimate ? "≈ " : "") + percentText(share.percent, 1);
}

}  // namespace ember
