#include "core/statfile/text_row.h"

#include <QRegularExpression>

namespace ember {
namespace {

QRegularExpression afterPlace(const QString& pattern) {
    const QString place =
        QString(
            R"(^(?:(?<time>%1)(?:\s+|$))?(?:(?<cpu>CPU\d+)(?:\s+|$)|(?<aggregate>%2)\s+\d+(?:\s+|$)|(?<task>\S.{0,20}?-\d+)(?:\s+|$))??)")
            .arg(RunBuilder::time, RunBuilder::aggregate);
    return QRegularExpression(place + pattern + '$');
}

// Removes it from the end of the line, and gives its number.
QString takeEnding(QString& line, const QRegularExpression& ending) {
    const QRegularExpressionMatch match = ending.match(line);
    if (match.hasMatch())
        line.truncate(match.capturedStart());
    return match.captured(1);
}

// Two words are a unit and an event, or an event and a cgroup. A unit stands right behind its number.
bool isUnit(const QString& word, bool isBehindNumber) {
    static const QStringList units{"msec", "ns", "Joules", "MiB", "Bytes"};
    static const QStringList events{"cycles", "instructions", "branches", "faults", "cs", "migrations", "slots"};
    static const QRegularExpression letters(R"(^'?[A-Za-z]+$)");
    return units.contains(word) || (isBehindNumber && word.contains(letters) && !events.contains(word));
}

bool readCounter(const QString& text, RunBuilder& builder) {
    static const QRegularExpression row = afterPlace(
        QString(R"((?<value>%1)(?<gap>\s+)(?<words>(?:[A-Za-z'{]|\d\w*:)\S*(?:\s+\S+){0,3}))").arg(Numbers::count));
    static const QRegularExpression pmu(R"(\s\[(\w+)\])");
    const QRegularExpressionMatch match = row.match(text);
    if (!match.hasMatch())
        return false;
    QStringList words = match.captured("words").remove(pmu).simplified().split(' ');
    Counter counter{.place = RunBuilder::placeOf(match)};
    if (words.removeOne("(msec)"))
        counter.unit = "msec";
    else if (words.size() > 1 && isUnit(words.front(), match.capturedLength("gap") == 1))
        counter.unit = words.takeFirst();
    counter.event = words.takeFirst();
    if (const QString own = pmu.match(text).captured(1); own.startsWith("cpu_") && !counter.event.contains('/'))
        counter.event = own + '/' + counter.event + '/';
    return words.size() <= 1 && builder.addCounter(counter, match.captured("value"), words.value(0));
}

}  // namespace

bool readTextRow(const QString& line, RunBuilder& builder) {
    static const QRegularExpression runningEnd(R"(\s*[(\[]\s*(?:scaled from )?(\d+[.,]\d+)%[)\]]$)");
    static const QRegularExpression spreadEnd(QString(R"(\s*\(\s*(?:\+-|±)\s*(%1)%\s*\)$)").arg(Numbers::decimal));
    static const QRegularExpression metricStart(QString(R"((?:^|\s+)#(?:\s*$|\s+(?=%1)))").arg(Numbers::decimal));
    static const QRegularExpression metric(QString(R"(^(%1)\s*(.*)$)").arg(Numbers::decimal));
    static const QRegularExpression label = afterPlace(R"((?<label>[A-Z]\w+(?: \(\w+\))?)?)");

    QString rest = line;
    const QString running = takeEnding(rest, runningEnd);
    const QString spread = takeEnding(rest, spreadEnd);
    QStringList metrics = rest.split(metricStart);
    const QString head = metrics.takeFirst();
    if (!readCounter(head, builder)) {
        const QRegularExpressionMatch match = label.match(head);
        const bool hasEnding = !running.isEmpty() || !spread.isEmpty();
        if (!match.hasMatch() || (metrics.isEmpty() && !hasEnding && !match.captured("label").startsWith("Topdown")))
            return false;
        if (match.hasCaptured("label"))
            builder.addLabel(match.captured("label"), RunBuilder::placeOf(match));
    }
    for (const QString& text : metrics) {
        const QRegularExpressionMatch match = metric.match(text);
        builder.addMetric(match.captured(1), match.captured(2));
    }
    // These stand on a counter's last line.
    if (Counter* counter = builder.currentCounter()) {
        counter->runningPercent = builder.numbers().readDecimal(running).value_or(counter->runningPercent);
        if (!spread.isEmpty())
            counter->variationPercent = builder.numbers().readDecimal(spread);
    }
    return true;
}

}  // namespace ember
