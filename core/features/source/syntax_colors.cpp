#include "core/features/source/syntax_colors.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QProcess>
#include <QRegularExpression>

namespace ember {
namespace {

using namespace std::chrono_literals;

QString languageOf(const Path& file) {
    static const QStringList alsoCpp{"", "c++", "h++", "hxx", "tcc", "ipp", "inl", "inc", "def", "cu", "cuh", "ixx"};
    static const QRegularExpression word(R"(^\w+$)");
    const QString extension = toQString(file.extension()).mid(1).toLower();
    return alsoCpp.contains(extension) || !extension.contains(word) ? "cpp" : extension;
}

std::optional<Token> tokenOf(const QString& style) {
    static const QHash<QString, Token> tokens{{"keyword", Token::Keyword}, {"type", Token::Type},
                                              {"comment", Token::Comment}, {"todo", Token::Comment},
                                              {"url", Token::Comment},     {"string", Token::Text},
                                              {"regexp", Token::Text},     {"specialchar", Token::Text},
                                              {"number", Token::Number},   {"preproc", Token::Directive}};
    return tokens.contains(style) ? std::optional(tokens[style]) : std::nullopt;
}

// A line is a row of `(style "text")`, with a backslash before each quote and backslash of the text.
std::vector<TokenSpan> spansOf(const QString& line) {
    static const QRegularExpression element(R"re(\((\w+) "((?:[^"\\]++|\\.)*+)"\))re");
    static const QRegularExpression escape(R"(\\.)");
    std::vector<TokenSpan> spans;
    int start = 0;
    for (const QRegularExpressionMatch& match : element.globalMatch(line)) {
        const auto length = int(match.captured(2).replace(escape, "_").size());
        if (const std::optional<Token> token = tokenOf(match.captured(1)))
            spans.push_back({start, length, *token});
        start += length;
    }
    return spans;
}

// The highlighter takes the apostrophe in 10'000 for the start of a string.
QString withoutDigitSeparators(QString text) {
    static const QRegularExpression separator(R"((?:\b\d\w*|\G(?!^)\w+)\K'(?=[[:xdigit:]]))");
    return text.replace(separator, "0");
}

}  // namespace

std::vector<std::vector<TokenSpan>> findTokens(const QStringList& lines, const Path& file, const Progress& progress) {
    QProcess process;
    process.setWorkingDirectory("/");  // it would prefer a `cpp.lang` in the current folder
    process.start("source-highlight", {"--src-lang=" + languageOf(file), "--outlang-def=sexp.outlang"});
    process.write(withoutDigitSeparators(lines.join('\n') + '\n').toUtf8());
    process.closeWriteChannel();
    const QDeadlineTimer deadline(30s);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(50)) {
        if (progress.isCancelled() || deadline.hasExpired())
            process.kill();
    }
    progress.throwIfCancelled();

    std::vector<std::vector<TokenSpan>> spans;
    const QStringList output = QString::fromUtf8(process.readAllStandardOutput()).split('\n');
    for (qsizetype line = 0; output.size() > lines.size() && line < lines.size(); ++line)
        spans.push_back(spansOf(output[line]));
    return spans;
}

}  // namespace ember
