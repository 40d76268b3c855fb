#include "core/formats/perf_stat/numbers.h"

#include "core/features/counters/counter_name.h"

#include <QRegularExpression>

#include <cmath>

namespace ember {

std::optional<double> Numbers::readDecimal(const QString& text) {
    const qsizetype mark = std::max(text.lastIndexOf('.'), text.lastIndexOf(','));
    bool isNumber = false;
    const double value =
        (mark < 0 ? text : text.left(mark).remove('.').remove(',') + '.' + text.mid(mark + 1)).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value))
        return std::nullopt;
    if (mark >= 0)
        m_mark = text[mark];
    return value;
}

// Only numbers like 162.032 are ambiguous. An event without a unit is counted in whole numbers.
Numbers::Outcome Numbers::readCount(const QString& text, Counter& counter) {
    static const QRegularExpression twoWays(R"(^[1-9]\d{0,2}([.,])\d{3}$)");
    static const QRegularExpression parts(
        R"(^(?<whole>[1-9]\d{0,2}(?<group>[., '’])(?:\d{2,3}\k<group>)*\d{3}|\d+)(?:(?!\k<group>)(?<mark>[.,])(?<fraction>\d+))?$)");
    if (text.startsWith("<not ")) {
        counter.status = text == "<not counted>" ? Counter::Status::NotCounted : Counter::Status::NotSupported;
        return Outcome::Read;
    }
    const QRegularExpressionMatch match = parts.match(text);
    if (!match.hasMatch())
        return Outcome::Malformed;
    QString whole = match.captured("whole").remove(match.captured("group"));
    QString fraction = match.captured("fraction");

    if (const QString mark = twoWays.match(text).captured(1); !mark.isEmpty()) {
        m_wasUnsure = m_wasUnsure || m_mark.isNull();
        const bool mayHaveFraction =
            counter.unit.isEmpty() ? CounterName::of(counter.event).isClock() : counter.unit != "ns";
        if (m_mark.isNull() && mayHaveFraction)
            return Outcome::Ambiguous;
        if (mark == m_mark && mayHaveFraction) {
            whole = text.section(mark, 0, 0);
            fraction = text.section(mark, 1);
        }
    } else if (!fraction.isEmpty()) {
        m_mark = match.captured("mark").front();
    } else if (const QString group = match.captured("group"); group == "." || group == ",") {
        m_mark = group == "." ? ',' : '.';
    }

    bool fits = false;
    counter.value = whole.toULongLong(&fits);
    if (("0." + fraction).toDouble() != 0)
        counter.value = (whole + '.' + fraction).toDouble();
    return fits ? Outcome::Read : Outcome::Malformed;
}

}  // namespace ember
