#include "core/features/compare/name_parts.h"

#include "core/runtimes/runtime.h"

#include <QRegularExpression>

namespace ember {
namespace {

QRegularExpression anyOf(Runtime::Patterns Runtime::* list, const QStringList& others = {}) {
    return QRegularExpression(patternsOfRuntimes(list, others).join('|'));
}

void removeTier(QString& name) {
    static const QRegularExpression tier = anyOf(&Runtime::tiers);
    name.remove(tier);
}

std::vector<std::uint64_t> takeNumbers(QString& name) {
    static const QRegularExpression number =
        anyOf(&Runtime::serialNumbers, {
                                           R"((?<=[\w>\])]:)\d+(?=$|[\s:)\]}_]))",  // app.js:12:5, f (app.py:12)
                                           R"((?<=#|\$_|\$)\d+)",  // {lambda()#1}, {closure#0}, $_0, lambda$main$0
                                       });
    std::vector<std::uint64_t> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(name))
        numbers.push_back(match.captured().toULongLong(nullptr, match.lastCapturedIndex() > 0 ? 16 : 10));
    if (!numbers.empty())
        name.remove(number);
    return numbers;
}

QString takePath(QString& name) {
    static const QRegularExpression script(
        R"((?<![^ (:])[^\s(:]+\.(?:py|[cm]?js|[jt]sx|ts|rb|lua|php|jl|exs?|erl)(?=[:)}]|$))");
    const QRegularExpressionMatch match = script.match(name);
    if (!match.hasMatch() || match.capturedLength() == name.size())
        return {};
    const QString path = match.captured();
    name.remove(match.capturedStart(), match.capturedLength());
    return path;
}

// Most C names have nothing to remove. Neither has the frame of a field's value, such as `dev=8:1`.
bool isAllStem(const std::string& name) {
    const std::size_t mark = name.find_first_of("=:.$#[ ");
    return mark == std::string::npos || name[mark] == '=';
}

}  // namespace

// Latin-1 round-trips any bytes.
NameParts partsOfName(const std::string& name) {
    if (isAllStem(name))
        return {name};
    static const QRegularExpression hash = anyOf(&Runtime::hashes);
    QString text = QString::fromLatin1(name);
    removeTier(text);
    text.remove(hash);
    std::vector<std::uint64_t> numbers = takeNumbers(text);
    const QString path = takePath(text);
    return {text.toLatin1().toStdString(), path.toLatin1().toStdString(), std::move(numbers)};
}

std::string withoutTier(const std::string& name) {
    QString text = QString::fromLatin1(name);
    removeTier(text);
    return text.toLatin1().toStdString();
}

}  // namespace ember
