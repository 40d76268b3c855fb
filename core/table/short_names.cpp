#include "core/table/short_names.h"

#include "core/base/tr.h"
#include "core/runtimes/runtime.h"
#include "core/table/plain_text.h"
#include "core/table/std_names.h"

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

// The length of the token at the start of `rest` that holds brackets but opens or closes none; otherwise 0.
std::size_t bracketedWordAt(std::string_view before, std::string_view rest) {
    using namespace std::string_view_literals;
    constexpr std::array operators{"()"sv,  "[]"sv, "<=>"sv, "<<="sv, ">>="sv, "<<"sv, ">>"sv,
                                   "->*"sv, "->"sv, "<="sv,  ">="sv,  "<"sv,   ">"sv};
    if (endsWithWords(before, "operator") || before.ends_with("operator new") || before.ends_with("operator delete")) {
        const auto* symbol =
            std::ranges::find_if(operators, [&](std::string_view each) { return rest.starts_with(each); });
        const bool isAllocation = !before.ends_with("operator");
        return symbol == operators.end() || (isAllocation && *symbol != "[]") ? 0 : symbol->size();
    }
    const std::size_t last = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1);
    const bool isScriptsWord =  // `<module>`, `Parser.<init>`, `main.<locals>.key`
        rest.starts_with('<') && last > 1 && last < rest.size() &&
        (rest.substr(last) == ">" || rest.substr(last, 2) == ">.") &&
        (before.empty() || before.ends_with('.') || before.ends_with(':'));
    if (isScriptsWord)
        return last + 1;
    return rest.starts_with("->") ? 2 : 0;
}

// Drops template arguments and parameters, but not what only looks like them.
std::string withoutBrackets(std::string_view name) {
    std::string kept;
    int depth = 0;
    for (std::size_t at = 0; at < name.size();) {
        const char next = name[at];
        const bool opens = next == '<' || next == '(' || next == '[';
        const bool closes = next == '>' || next == ')' || next == ']';
        const std::size_t word =
            opens || closes || next == '-' ? bracketedWordAt(name.substr(0, at), name.substr(at)) : 0;
        if (word == 0 && (opens || closes))
            depth = std::max(0, depth + (opens ? 1 : -1));
        else if (depth == 0)
            kept += name.substr(at, std::max<std::size_t>(word, 1));
        at += std::max<std::size_t>(word, 1);
    }
    return kept;
}

QString withoutArguments(QString name) {
    static const QRegularExpression rustTrait(R"(^<(.+?) as )");
    static const QRegularExpression goReceiver(R"(\.\(\*?([^()]+)\)\.)");
    static const QRegularExpression leftovers(R"(\.<locals>(?=\.)|^::|::(?=::|$)| const\b|(?<=\})::operator\(\)$| +$)");

    name.replace(rustTrait, "\\1<");  // `<T as Trait>::f` belongs to T; treat the trait as an argument
    name.replace(goReceiver, ".\\1.");
    return QString::fromStdString(withoutBrackets(name.toStdString())).remove(leftovers);
}

// The name within its innermost scope, then alone.
QStringList withoutScopes(const QString& name) {
    // Lambdas and the compiler's clones mean nothing without the function that they belong to.
    static const QRegularExpression dependent(
        R"(^(?:\{|<(?:lambda|genexpr|[a-z]+comp)>$|operator\(\)|(?:func|gowrap|deferwrap)?\d+$|(?:cold|constprop|isra|llvm|lto_priv|part|so)$))");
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
    QStringList forms{printable(withShortStdTypes(name))};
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
    const QString whole = printable(withShortStdTypes(name));
    return length == 0 || whole.size() <= length ? whole : firstWithin(shortNames(name), length);
}

QString firstWithin(const QStringList& forms, qsizetype length) {
    return *std::find_if(forms.begin(), forms.end() - 1,
                         [&](const QString& form) { return length == 0 || form.size() <= length; });
}

// Most names need none of the patterns that `shortNames` tries, and a table may have a hundred thousand.
std::string ownWordOf(std::string_view name) {
    const bool isPlain = !name.starts_with('<') && name.find_first_of("/.") == std::string_view::npos;
    std::string bare = isPlain ? withoutBrackets(name) : shortNames(name).back().toStdString();
    bare.erase(std::min({bare.find("::{"), bare.find("::operator()"), bare.find(" const"), bare.size()}));
    return bare.substr(bare.rfind(':') + 1);
}

std::string templateNameOf(const std::string& name) {
    if (name.find('<') == std::string::npos || name.starts_with('['))
        return {};
    const std::string shown = withShortStdTypes(name);
    return withoutBrackets(shown) == shown ? std::string() : withoutArguments(printable(shown)).toStdString();
}

QStringList shortNames(const Function& function) {
    QStringList forms = shortNames(function.name);
    const QString distinction = distinctionOf(function);
    for (QString& form : forms)
        form += distinction;
    return forms;
}

QString nameWithoutArguments(const Function& function) {
    return withoutArguments(printable(withShortStdTypes(function.name))) + distinctionOf(function);
}

QString nameWithin(const Function& function, qsizetype length) {
    const QString distinction = distinctionOf(function);
    return nameWithin(function.name, length == 0 ? 0 : std::max<qsizetype>(length - distinction.size(), 1)) +
           distinction;
}

Function shownAs(const Function& function, Instances instances) {
    const std::string name = instances == Instances::Folded ? templateNameOf(function.name) : std::string();
    return name.empty() ? function : Function{.name = name + "<…>", .module = function.module, .file = function.file};
}

QString moduleLabel(const Module& module) {
    if (module.isScript())
        return "Python";
    if (!module.hasCode())
        return module.isUnknown() ? Tr::tr("unknown") : QString();
    if (module.isKernelImage())
        return Tr::tr("kernel");
    return module.isGenerated() ? Tr::tr("JIT code") : printable(module.name());
}

QString languageLabel(const Function& function) {
    return QString::fromUtf8(runtimeOfLanguage(function.language).languageName);
}

QString moduleLabelOf(const Recording& recording, FunctionId function) {
    const Function& code = recording.functions()[function];
    const Module& module = recording.moduleOf(function);
    if (code.language != SourceLanguage::Native && !module.isBinary())
        return code.file.empty() ? languageLabel(code) : withoutFolders(printable(code.file));
    return recording.threadStateOf(function) ? QString() : moduleLabel(module);
}

}  // namespace ember
