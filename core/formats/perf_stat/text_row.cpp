#include "core/formats/perf_stat/text_row.h"

#include <QRegularExpression>

namespace ember {
namespace {

// A time or CPU, once matched, is never backtracked. A row for a single core may have no CPU count.
QRegularExpression afterContext(const QString& pattern) {
    const QString context =
        QString(R"(^(?:(?<time>%1)(?:\s+|$))?+)"
                R"((?:(?:(?<cpu>CPU\d+)|(?<aggregate>%2)(?:\s+\d+(?=\s+(?:[\d<#(]|Topdown|Pipeline)|$))?)(?:\s+|$))?+)"
                R"((?:(?<task>\S.{0,64}-\d+)(?:\s+|$))?)")
            .arg(RunBuilder::time, RunBuilder::aggregate);
    return QRegularExpression(context + pattern + '$');
}

// Removes `ending` from the line, and returns the number in it.
QString takeEnding(QString& line, const QRegularExpression& ending) {
    const QRegularExpressionMatch match = ending.match(line);
    if (match.hasMatch())
        line = line.left(match.capturedStart()).trimmed();
    return match.captured(1);
}

// Two words are a unit and an event, or an event and a cgroup. A unit directly follows its number.
bool isUnit(const QString& word, bool isBehindNumber) {
    static const QStringList units{"msec", "ns", "Joules", "MiB", "Bytes"};
    static const QStringList events{"cycles", "instructions", "branches", "faults", "cs", "migrations", "slots", "raw"};
    static const QRegularExpression letters(R"(^'?[A-Za-z]+(/s\w*)?$)");
    return units.contains(word) || (isBehindNumber && word.contains(letters) && !events.contains(word));
}

bool readCounter(const QString& text, RunBuilder& builder) {
    static const QRegularExpression row = afterContext(
        QString(R"((?<value>%1)(?<gap>\s+)(?<words>(?:[A-Za-z'{]|\d\w*:)\S*(?:\s+\S+){0,3}))").arg(Numbers::count));
    static const QRegularExpression betweenWords(R"(\s+(?!\s|\[\w+\]|0x))");  // `cs [software]`, `raw 0x4`: one word
    const QRegularExpressionMatch match = row.match(text);
    if (!match.hasMatch())
        return false;
    QStringList words = match.captured("words").split(betweenWords);
    Counter counter{.context = RunBuilder::contextOf(match)};
    if (words.removeOne("(msec)"))
        counter.unit = "msec";
    else if (words.size() > 1 && isUnit(words.front(), match.capturedLength("gap") == 1))
        counter.unit = words.takeFirst();
    counter.event = words.takeFirst();
    return words.size() <= 1 && builder.addCounter(counter, match.captured("value"), words.value(0));
}

}  // namespace

bool readTextRow(const QString& line, RunBuilder& builder) {
    static const QRegularExpression runningEnd(R"([(\[]\s*(?:scaled from )?(\d+[.,]\d+)%[)\]]$)");
    static const QRegularExpression spreadEnd(QString(R"(\(\s*(?:\+-|±)\s*(%1)%\s*\)$)").arg(Numbers::decimal));
    static const QRegularExpression metricStart(
        QString(R"((?:^|\s)#(?:\s*$|\s+(?=%1)|(?=\d+[.,]\d)))").arg(Numbers::decimal));
    static const QRegularExpression metric(QString(R"(^(%1(?:[.,]\d+)*)\s*(.*)$)").arg(Numbers::decimal));
    static const QRegularExpression label = afterContext(R"((?<label>[A-Z]\w+(?: \(\w+\))?|\(\w+\))?)");

    static const QRegularExpression remark(QString(R"(\s(?:#\s+(?!%1)\w|<[-<=]).*$)").arg(Numbers::decimal));

    QString rest = line;
    takeEnding(rest, remark);  // added by whoever pasted it
    const QString running = takeEnding(rest, runningEnd);
    const QString spread = takeEnding(rest, spreadEnd);
    QStringList metrics = rest.split(metricStart);
    const QString head = metrics.takeFirst().trimmed();
    if (!readCounter(head, builder)) {
        const QRegularExpressionMatch match = label.match(head);
        const bool hasEnding = !running.isEmpty() || !spread.isEmpty();
        if (!match.hasMatch() || (metrics.isEmpty() && !hasEnding && !match.captured("label").startsWith("Topdown")))
            return false;
        if (match.hasCaptured("label"))
            builder.addLabel(match.captured("label").remove("(software)"), RunBuilder::contextOf(match));
        else
            builder.continueAt(RunBuilder::contextOf(match));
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
