#include "core/table/units.h"

#include "core/base/tr.h"
#include "core/table/event_names.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace ember {
namespace {

constexpr Weight million = 1'000'000;

QLocale groupingLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);  // the C locale would not group digits
    return locale;
}

// Moves to the next unit while the number would round to `limit` or more, so that none reads `1,000 ms`.
template <std::size_t Size>
const char* scale(double& value, const std::array<const char*, Size>& units, double limit) {
    std::size_t unit = 0;
    for (; value >= limit && unit + 1 < Size; ++unit)
        value /= 1000;
    return units.at(unit);
}

QString formatLargeCount(std::uint64_t count) {
    static constexpr std::array prefixes{"M", "G", "T", "P", "E"};
    double value = static_cast<double>(count) / million;
    const char* prefix = scale(value, prefixes, 999.95);
    return QStringLiteral("%1 %2").arg(groupingLocale().toString(value, 'f', 1), prefix);
}

}  // namespace

QString formatCount(std::uint64_t count) {
    return groupingLocale().toString(qulonglong{count});
}

QString formatSamples(std::uint64_t count) {
    return withNoun({.unit = Unit::Samples}, count, formatCount(count));
}

QString formatDuration(Nanoseconds duration) {
    static constexpr std::array units{"ns", "µs", "ms", "s"};
    if (duration == 0)
        return QStringLiteral("0 s");
    auto value = static_cast<double>(duration);
    const char* unit = scale(value, units, 999.5);
    const int threeDigits = int{value < 9.995} + int{value < 99.95};
    return QStringLiteral("%1 %2").arg(groupingLocale().toString(value, 'f', duration < 1000 ? 0 : threeDigits), unit);
}

QString formatBytes(std::uint64_t size) {
    if (size < 1024)  // Qt would take the word from the locale, which need not be our language
        return Tr::tr("%Ln byte(s)", nullptr, int(size));
    return groupingLocale().formattedDataSize(static_cast<qint64>(std::min<std::uint64_t>(size, INT64_MAX)), 1);
}

QString formatPercent(Weight part, Weight whole) {
    //: A percentage
    return Tr::tr("%1%").arg(groupingLocale().toString(100 * shareOf(part, whole), 'f', 1));
}

QString formatDecimal(double value, int decimals) {
    const bool roundsToZero = std::abs(value) * std::pow(10, decimals) < 0.5;  // or it would print as -0
    return groupingLocale().toString(roundsToZero ? 0 : value, 'f', decimals);
}

QString formatRate(double perSecond) {
    static constexpr std::array units{"/s", "k/s", "M/s", "G/s", "T/s"};
    const char* unit = scale(perSecond, units, 999.95);
    return formatDecimal(perSecond, 1) + ' ' + unit;
}

QString formatWeight(const Event& event, Weight weight) {
    const QString amount = formatMarkedWeight(event, weight);
    return event.unit == Unit::Time || event.unit == Unit::Memory || event.decimals > 0
               ? amount
               : withNoun(event, weight, amount);
}

QString formatMarkedWeight(const Event& event, Weight weight) {
    return (event.sampledEvery > 0 && weight > 0 ? "≈ " : "") + formatBareWeight(event, weight);
}

QString formatBareWeight(const Event& event, Weight weight) {
    if (event.unit == Unit::Time)
        return formatDuration(weight);
    if (event.unit == Unit::Memory)
        return formatBytes(weight);
    const Weight whole = weight / weightOfOne(event.decimals);
    if (whole >= million)
        return formatLargeCount(whole);
    if (event.decimals == 0)
        return formatCount(whole);
    return formatDecimal(shareOf(weight, weightOfOne(event.decimals)),
                         std::min<int>(event.decimals, whole > 0 ? 3 : 6));
}

Value dataOf(const Event& event, Weight weight) {
    return event.decimals == 0 ? Value(weight) : Value(shareOf(weight, weightOfOne(event.decimals)));
}

std::string plainNumber(Weight weight, std::uint8_t decimals) {
    std::string digits = std::to_string(weight);
    if (decimals > 0) {
        digits.insert(0, decimals + 1U - std::min<std::size_t>(digits.size(), decimals + 1U), '0');
        digits.insert(digits.size() - decimals, 1, '.');
    }
    return digits;
}

}  // namespace ember
