#include "core/formats/perf_stat/pasted_text.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr qsizetype longestLine = 1 << 13;

void blankOut(QStringList& lines, const QRegularExpression& prefix) {
    for (QString& line : lines) {
        if (const qsizetype length = prefix.match(line).capturedLength(); length > 0)
            line.replace(0, length, QString(length, ' '));
    }
}

// Wrapping breaks a long row inside its metric.
void joinWrappedRows(QStringList& lines) {
    static const QRegularExpression endsBeforeName(R"(#\s+-?[\d.,]+\s*%?\s*$)");
    static const QRegularExpression name(R"(^\s*[a-zA-Z%][a-zA-Z_ /%\d-]*(\([^#]*)?$)");
    static const QRegularExpression endsBeforeValue(R"(\S\s+#\s*$)");
    static const QRegularExpression value(R"(^\s*-?\d+[.,]\d+[% ][^#]*$)");
    for (qsizetype index = lines.size() - 2; index >= 0; --index) {
        QString& line = lines[index];
        QString& next = lines[index + 1];
        if (line.contains('#') && !next.contains('#') &&
            ((line.contains(endsBeforeName) && next.contains(name)) ||
             (line.contains(endsBeforeValue) && next.contains(value))))
            line += ' ' + std::exchange(next, {}).trimmed();
    }
}

}  // namespace

QStringList plainLinesOf(QString text) {
    static const QRegularExpression color("\x1b\\[[0-9;]*[mK]");
    static const QRegularExpression otherSpace("[\u00a0\u202f\u2009]");
    static const QRegularExpression quoting(R"(^[ \t]*(?:>[ \t>]*|\| ))");
    static const QRegularExpression commentOrStamp(R"(^\s*(?:#|//|\*|\d{4}-\d\d-\d\dT\S+))");
    QStringList lines =
        text.remove(color).replace(otherSpace, " ").replace("\r\n", "\n").replace('\r', '\n').split('\n');
    for (QString& line : lines)
        line.truncate(longestLine);
    blankOut(lines, quoting);
    // perf's own lines begin with # too, but its footer never does.
    if (!lines.filter("seconds time elapsed").filter(commentOrStamp).isEmpty())
        blankOut(lines, commentOrStamp);
    joinWrappedRows(lines);
    return lines;
}

}  // namespace ember
