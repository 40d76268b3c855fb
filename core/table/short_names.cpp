#include "core/table/short_names.h"

#include "core/base/tr.h"
#include "core/runtimes/runtime.h"
#include "core/table/plain_text.h"

#include <QRegularExpression>

namespace ember {
namespace {

QString withoutFolders(const QString& path) {
    return path.mid(path.lastIndexOf('/') + 1);
}

// The short forms of a runtime's name that includes the source file. Empty for any other name.
QStringList scriptForms(const QString& name) {
    static const QStringList texts = patternsOfRuntimes(&Runtime::namesWithFile);
    static const std::vector<QRegularExpression> patterns(texts.begin(), texts.end());
    for (const QRegularExpression& pattern : patterns) {
        if (const QRegularExpressionMatch match = pattern.match(name); match.hasMatch()) {
            const QString function = match.captured(1);
            return {(function + ' ' + withoutFolders(match.captured(2))).trimmed(), function};
        }
    }
    return {};
}

// Drops template arguments and parameters, but not what only looks like them.
QString withoutArguments(QString name) {
    static const QRegularExpression rustTrait(R"(^<(.+?) as )");
    static const QRegularExpression goReceiver(R"(\.\(\*?([^()]+)\)\.)");
    static const QRegularExpression token(R"((\boperator(?:\(\)|\[\]| \w+\[\]|<=>|<<=?|>>=?|->\*?|[<>]=?))"
                                          R"(|->|(?<![\w> ])<[a-z]+>$)|([<(\[])|([>)\]])|\w+|.)");
    static const QRegularExpression leftovers(R"(^::|::(?=::|$)| const\b|(?<=\})::operator\(\)$| +$)");

    name.replace(rustTrait, "\\1<");  // `<T as Trait>::f` belongs to T; treat the trait as an argument
    name.replace(goReceiver, ".\\1.");
    QString kept;
    int depth = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(name)) {
        if (match.hasCaptured(2))
            ++depth;
        else if (match.hasCaptured(3))
            depth = std::max(0, depth - 1);
        else if (depth == 0)
            kept += match.capturedView();
    }
    return kept.remove(leftovers);
}

// The name within its innermost scope, then alone.
QStringList withoutScopes(const QString& name) {
    // Lambdas and the compiler's clones mean nothing without the function that they belong to.
    static const QRegularExpression dependent(
        R"(^(?:\{|operator\(\)|(?:func|gowrap|deferwrap)?\d+$|(?:cold|constprop|isra|llvm|lto_priv|part|so)$))");
    const QString separator = name.contains("::") || name.contains(' ') ? "::" : ".";
    const QStringList scopes = (name.contains("operator") ? name : withoutFolders(name)).split(separator);
    qsizetype own = scopes.size() - 1;
    while (own > 0 && scopes[own].contains(dependent))
        --own;
    return {scopes.join(separator), scopes.mid(std::max<qsizetype>(own - 1, 0)).join(separator),
            scopes.mid(own).join(separator)};
}

QString distinctionOf(const Function& function) {
    constexpr qsizetype aliasLength = 40;
    QString text = function.qualifier.empty() ? QString() : " [" + printable(function.qualifier) + ']';
    if (function.signature.starts_with(function.name + " [line "))  // an inlined lambda of GCC's
        text.prepend(printable(function.signature.substr(function.name.size())));
    if (!function.aliases.empty())
        text += " = " + nameWithin(function.aliases.front(), aliasLength);
    return function.aliases.size() > 1 ? text + " = …" : text;
}

}  // namespace

QStringList shortNames(std::string_view name) {
    QStringList forms{printable(name)};
    if (name.starts_with('['))
        return forms;
    QStringList candidates = scriptForms(forms.front());
    if (candidates.empty()) {
        const QString bare = withoutArguments(forms.front());
        candidates = QStringList{bare} + withoutScopes(bare);
    }
    for (const QString& candidate : std::as_const(candidates)) {
        if (!candidate.isEmpty() && candidate.size() < forms.back().size())
            forms.append(candidate);
    }
    return forms;
}

QString nameWithin(std::string_view name, qsizetype length) {
    if (length == 0 || std::ssize(name) <= length)
        return printable(name);
    const QStringList forms = shortNames(name);
    return *std::find_if(forms.begin(), forms.end() - 1, [&](const QString& form) { return form.size() <= length; });
}

QStringList shortNames(const Function& function) {
    QStringList forms = shortNames(function.name);
    const QString distinction = distinctionOf(function);
    for (QString& form : forms)
        form += distinction;
    return forms;
}

QString nameWithin(const Function& function, qsizetype length) {
    const QString distinction = distinctionOf(function);
    return nameWithin(function.name, length == 0 ? 0 : std::max<qsizetype>(length - distinction.size(), 1)) +
           distinction;
}

QString moduleLabel(const Module& module) {
    if (!module.hasCode())
        return module.isUnknown() ? Tr::tr("unknown") : QString();
    if (module.isKernelImage())
        return Tr::tr("kernel");
    return module.isGenerated() ? Tr::tr("JIT code") : printable(module.name());
}

QString moduleLabelOf(const Recording& recording, FunctionId function) {
    return recording.threadStateOf(function) ? QString() : moduleLabel(recording.moduleOf(function));
}

}  // namespace ember
