#include "core/formats/perf_stat/forms.h"
#include "core/formats/perf_stat/metric_heading.h"
#include "core/formats/perf_stat/text_row.h"

#include <QRegularExpression>

namespace ember {
namespace {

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
