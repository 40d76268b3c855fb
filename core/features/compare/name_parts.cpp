#include "core/features/compare/name_parts.h"

#include <QRegularExpression>

namespace ember {
namespace {

QRegularExpression anyOf(const QStringList& patterns) {
    return QRegularExpression(patterns.join('|'));
}

void removeTier(QString& name) {
    static const QRegularExpression tier = anyOf({
        R"(^(?:JS|LazyCompile|Function|InterpretedFunction|Script|Eval):(?!:)[~^+*]?'? ?)",     // V8
        R"(_\[[ij01]\]$)",                                                                      // async-profiler
        R"(\[(?:QuickJitted|MinOptJitted|PreJIT|Optimized\w*|Instrumented\w*|Tier[\w-]+)\]$)",  // .NET
    });
    name.remove(tier);
}

void removeHashes(QString& name) {
    static const QRegularExpression hash = anyOf({
        R"(::h[0-9a-f]{16}\b|\[[0-9a-f]{12,16}\])",                // Rust
        R"(\$\$Lambda\$\d+\K[/.]\d{4,}|CGLIB\$\$\K[0-9a-f]{6,})",  // Java
    });
    name.remove(hash);
}

std::vector<std::uint64_t> takeNumbers(QString& name) {
    static const QRegularExpression number = anyOf({
        R"((?<=[/.]0x)([0-9a-f]{8,16}))",                       // the address of a Java lambda's class
        R"((?<= \[line )\d+(?=\]))",                            // an inlined C++ lambda
        R"((?<=[\w>\])]:)\d+(?=$|[\s:)\]}_]))",                 // app.js:12:5, f (app.py:12)
        R"((?<=#|\$_|\$|\$Proxy|Accessor)\d+)",                 // {lambda()#1}, {closure#0}, $_0, lambda$main$0
        R"((?<=\.func|\.func\d\.|\.gowrap|\.deferwrap)\d+\b)",  // Go
    });
    std::vector<std::uint64_t> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(name))
        numbers.push_back(match.captured().toULongLong(nullptr, match.capturedLength(1) > 0 ? 16 : 10));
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

// Most names of C have nothing to take out. The frame of a field's value, `dev=8:1`, is all value.
bool isAllStem(const std::string& name) {
    const std::size_t mark = name.find_first_of("=:.$#[ ");
    return mark == std::string::npos || name[mark] == '=';
}

}  // namespace

// Latin-1 keeps any bytes.
NameParts partsOfName(const std::string& name) {
    if (isAllStem(name))
        return {name};
    QString text = QString::fromLatin1(name);
    removeTier(text);
    removeHashes(text);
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
