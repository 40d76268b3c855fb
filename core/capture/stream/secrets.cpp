#include "core/capture/stream/secrets.h"

#include "core/perfdata/redaction.h"

#include <QProcessEnvironment>
#include <QRegularExpression>

#include <boost/algorithm/string/replace.hpp>

namespace ember {
namespace {

QRegularExpression secretNamePattern(const QString& before, const QString& after) {
    const QString name =
        R"((?:pass(?:w(?:or)?d|phrase)?|secret|token|(?:api|access|private)[-_]?key|credentials?|auth(?:orization)?))";
    return QRegularExpression(before + name + after, QRegularExpression::CaseInsensitiveOption);
}

}  // namespace

std::vector<std::string> secretValuesOf(const QStringList& environment) {
    constexpr qsizetype shortest = 4;  // anything shorter stands in every command line by chance
    static const QRegularExpression isSecret = secretNamePattern("^[^=]*", "(_KEY)?=");
    std::vector<std::string> values;
    for (const QString& entry :
         environment + QProcessEnvironment::systemEnvironment().toStringList().filter(isSecret)) {
        if (const QString value = entry.section('=', 1); value.size() >= shortest)
            values.push_back(value.toStdString());
    }
    return values;
}

// Latin-1 maps each byte to one letter and back.
void maskSecrets(std::vector<std::string>& commandLine, std::span<const std::string> secretValues) {
    static const QRegularExpression takesSecret = secretNamePattern(R"(^--?[\w-]*)", "$");
    static const QRegularExpression namedValue = secretNamePattern("", R"((?:=|: | )\K(?:Bearer |Basic )?\S+)");
    static const QRegularExpression inUrl(R"(://[^/:@\s]*:\K[^/@\s]+(?=@))");
    redactEnvironment(commandLine.begin(), commandLine.end());
    bool isValue = false;
    for (std::string& word : commandLine) {
        for (const std::string& value : secretValues)
            boost::replace_all(word, value, "***");
        QString text = QString::fromLatin1(word.data(), std::ssize(word));
        if (std::exchange(isValue, text.contains(takesSecret)) && !text.startsWith('-'))
            text = "***";
        word = text.replace(namedValue, "***").replace(inUrl, "***").toLatin1().toStdString();
    }
}

}  // namespace ember
