#include "core/capture/plan/secrets.h"

#include "core/perfdata/redaction.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

#include <boost/algorithm/string/replace.hpp>

namespace ember {
namespace {

// The name may go on, as in `SECRET_KEY_BASE`, but not as that of a place, as in `--token-file`.
QRegularExpression secretNamePattern(const QString& before, const QString& after) {
    const QString name =
        R"((?:pass(?:w(?:or)?d|phrase)?|_pwd|secret|token|(?:api|access|private)[-_]?key|credentials?|cookie)"
        R"(|auth(?:orization)?)(?:[-_](?!file|path|dir|sock|stdin)[a-z0-9]+)*)";
    return QRegularExpression(before + name + after, QRegularExpression::CaseInsensitiveOption);
}

}  // namespace

SecretMask::SecretMask(const QStringList& environment) {
    constexpr qsizetype shortest = 4;  // anything shorter stands in every command line by chance
    constexpr qsizetype shortestUnusual = 8;
    static const QRegularExpression isSecret = secretNamePattern("^[^=]*", "=");
    for (const QString& entry :
         environment + QProcessEnvironment::systemEnvironment().toStringList().filter(isSecret)) {
        const QString value = entry.section('=', 1);
        if (value.size() >= shortest)
            (value.size() >= shortestUnusual || entry.contains(isSecret) ? m_anywhere : m_wholeValues)
                .push_back(value.toStdString());
    }
}

// Latin-1 maps each byte to one letter and back.
std::vector<std::string> SecretMask::operator()(std::vector<std::string> commandLine) const {
    static const QRegularExpression takesSecret = secretNamePattern(R"(^--?[\w-]*)", "$");
    static const QRegularExpression restOfWord = secretNamePattern(R"(^[\w-]*)", R"((?:=|: ?)\K.+)");
    static const QRegularExpression withinText =
        secretNamePattern("", R"((?:"?\s*[=:]\s*| )\K(?:"[^"]*"|'[^']*'|(?:Bearer |Basic |token )?\S+))");
    static const QRegularExpression inUrl(R"(://(?:[^/:@\s]*:\K[^/\s]+|\K[\w-]{20,})(?=@))");
    redactEnvironment(commandLine.begin(), commandLine.end());
    bool isValue = false;
    for (std::string& word : commandLine) {
        for (const std::string& value : m_anywhere)
            boost::replace_all(word, value, "***");
        for (const std::string& value : m_wholeValues) {
            if (word == value || word.ends_with('=' + value))
                boost::replace_last(word, value, "***");
        }
        QString text = QString::fromLatin1(word.data(), std::ssize(word));
        if (std::exchange(isValue, text.contains(takesSecret)) && !text.startsWith('-'))
            text = "***";
        word =
            text.replace(restOfWord, "***").replace(withinText, "***").replace(inUrl, "***").toLatin1().toStdString();
    }
    return commandLine;
}

}  // namespace ember
