#include "core/formats/perf_stat/forms.h"
#include "core/formats/perf_stat/metric_heading.h"
#include "core/formats/perf_stat/run_builder.h"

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

// A counter, a label such as `TopdownL1`, or more metrics for the row above. False for any other line.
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

// Program output without a final line break can precede the header.
QRegularExpressionMatch matchHeader(const QString& line) {
    static const QRegularExpression header(R"(Performance counter stats for (.*?)(?: \((\d+) runs\))?:?\s*$)");
    return header.match(line);
}

QRegularExpressionMatch matchFooter(const QString& line) {
    static const QRegularExpression footer(
        QString(
            R"(^\s*(?<value>%1)\s+(?:(?:\+-|±) (?<error>%1)\s+)?seconds (?<kind>time elapsed|user|sys)(?:\s+\(\s*(?:\+-|±)\s*(?<spread>%1)%\s*\))?\s*$)")
            .arg(Numbers::decimal));
    return line.contains(u"seconds") ? footer.match(line) : QRegularExpressionMatch();
}

// The position at which an interval's row starts, or -1. Program output may precede it.
qsizetype startOfTimedRow(const QString& line) {
    static const QRegularExpression timed(
        QString(R"((?:^|(?<=  ))%1\s+(?:[\d<#(]|-\d|CPU\d|[SN]\d|Topdown|Pipeline|\S.{0,80}?\s(?:-?\d|<not )))")
            .arg(RunBuilder::time));
    return matchFooter(line).hasMatch() ? -1 : line.indexOf(timed);
}

bool looksLikeRow(const QString& line) {
    static const QRegularExpression row(
        QString(R"(^%1\s+(?:msec\s+)?(?:cpu_\w+/)?(?:task-clock|cpu-clock|cycles|instructions|branches|page-faults)\b)")
            .arg(Numbers::count));
    return line.contains(row);
}

class TextReader : public FormReader {
public:
    TextReader(const QStringList& lines, RunBuilder& builder) : FormReader(builder), m_lines(lines) { findBodies(); }

    bool take(const QString& line, qsizetype index) override {
        static const QRegularExpression aside(
            R"(#\s+time\s.*\b(counts|events)\b|^#\s+time$|^# (Table of individual|Final result)|^\d+[.,]\d+ \([-+]\d+[.,]\d+\) #)");
        static const QRegularExpression timeHeading(R"(^#\s+time\s)");
        if (const QRegularExpressionMatch header = matchHeader(line); header.hasMatch()) {
            builder().beginRun(header.captured(1));
            builder().run().runs = std::max(header.captured(2).toInt(), 1);
            m_columns.clear();
            return true;
        }
        if (takeFooter(line) || line.contains(aside))
            return true;
        if (namesMetrics(line) || line.contains(timeHeading) || (m_isBody[index] && headsNumbers(index))) {
            m_columns = metricColumnsOf(m_lines[index]);
            return true;
        }
        if (m_isBody[index])
            return takeMetricCells(m_lines[index]) || readTextRow(line, builder());
        if (const qsizetype start = startOfTimedRow(line); start >= 0)
            return takeMetricCells(m_lines[index]) || readTextRow(line.mid(start), builder());
        return !looksLikeRow(line);  // the program's output, or perf's advice
    }

private:
    // Rows stand after a header or before a footer. People also paste them with neither.
    void findBodies() {
        const bool hasIntervals =
            std::ranges::any_of(m_lines, [](const QString& line) { return startOfTimedRow(line.trimmed()) >= 0; });
        m_isBody.assign(m_lines.size(), !hasIntervals && !hasTextFrame(m_lines));
        qsizetype start = 0;
        bool isAfterHeader = false;
        for (qsizetype index = 0; index < m_lines.size(); ++index) {
            if (matchHeader(m_lines[index]).hasMatch()) {
                isAfterHeader = true;
                start = index;
            } else if (matchFooter(m_lines[index]).captured("kind") == "time elapsed") {
                std::fill(m_isBody.begin() + start, m_isBody.begin() + index, true);
                isAfterHeader = false;
                start = index;
            }
            m_isBody[index] = m_isBody[index] || isAfterHeader;
        }
    }

    bool takeFooter(const QString& line) {
        const QRegularExpressionMatch match = matchFooter(line);
        if (!match.hasMatch())
            return false;
        Counts& run = builder().run();
        const std::optional<double> seconds = builder().numbers().readDecimal(match.captured("value"));
        if (match.captured("kind") == "time elapsed") {
            run.elapsedSeconds = seconds;
            run.elapsedVariationPercent = builder().numbers().readDecimal(match.captured("spread"));
        } else {
            (match.captured("kind") == "user" ? run.userSeconds : run.systemSeconds) = seconds;
        }
        return true;
    }

    static QRegularExpressionMatch matchCells(const QString& line) {
        static const QRegularExpression row(
            QString(
                R"(^\s*(?:(?<time>%1)(?:\s+|$))?+(?:(?<cpu>CPU\d+)|(?<aggregate>%2)\s+\d+|(?<task>[^\d\s#<-][^#]*?))?(?<cells>(?:\s*(?<!\S)%3%?)*)\s*(?:\(.*%\s*\)\s*)?$)")
                .arg(RunBuilder::time, RunBuilder::aggregate, Numbers::decimal));
        return row.match(line);
    }

    // A heading of unknown metrics is the first line of its body, and has only numbers below it.
    bool headsNumbers(qsizetype index) const {
        static const QRegularExpression number(R"((^|\s)[\d<])");
        return !builder().run().subject.isEmpty() && builder().run().isEmpty() && m_columns.isEmpty() &&
               !m_lines[index].contains(number) && matchCells(m_lines.value(index + 1)).capturedLength("cells") > 0;
    }

    // If some cells are blank, the others are matched to columns by position.
    bool takeMetricCells(const QString& line) {
        static const QRegularExpression cell(R"(([^\s%]+)(%?))");
        const QRegularExpressionMatch row = m_columns.isEmpty() ? QRegularExpressionMatch() : matchCells(line);
        QList<QRegularExpressionMatch> cells;
        for (const QRegularExpressionMatch& match : cell.globalMatch(row.captured("cells")))
            cells << match;
        if (!row.hasMatch() || cells.size() > m_columns.size() || (cells.isEmpty() && row.hasCaptured("task")))
            return false;
        QList<std::pair<QString, QString>> named;
        for (const MetricColumn& column : m_columns)
            named.emplaceBack(QString(), column.words);
        for (qsizetype index = 0; index < cells.size(); ++index) {
            const qsizetype end = row.capturedStart("cells") + cells[index].capturedEnd();
            const auto distance = [end](const MetricColumn& column) { return std::abs(column.end - end); };
            const qsizetype nearest = std::ranges::min_element(m_columns, {}, distance) - m_columns.begin();
            auto& [value, words] = named[cells.size() == m_columns.size() ? index : nearest];
            if (!std::exchange(value, cells[index].captured(1)).isEmpty())
                return false;
            words.prepend(words.startsWith('%') ? QString() : cells[index].captured(2) + ' ');
        }
        builder().addMetrics(RunBuilder::contextOf(row), named);
        return true;
    }

    const QStringList& m_lines;
    std::vector<bool> m_isBody;
    QList<MetricColumn> m_columns;
};

}  // namespace

bool hasTextFrame(const QStringList& lines) {
    return std::ranges::any_of(lines, [](const QString& line) {
        return matchHeader(line).hasMatch() || matchFooter(line).captured("kind") == "time elapsed";
    });
}

std::unique_ptr<FormReader> makeTextReader(const QStringList& lines, RunBuilder& builder) {
    return std::make_unique<TextReader>(lines, builder);
}

}  // namespace ember
