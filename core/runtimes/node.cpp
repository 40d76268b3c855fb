// Node and the other runtimes of JavaScript.
#include "core/base/file.h"
#include "core/base/tr.h"
#include "core/runtimes/jit_names.h"
#include "core/runtimes/launch.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ember {
namespace {

constexpr auto nodeVariable = "NODE_OPTIONS";
constexpr auto interpreterOption = "--interpreted-frames-native-stack";
// For the command line: NODE_OPTIONS does not allow the last two, which send V8's log to a nameless temporary file.
constexpr auto nodeMapOptions =
    "--perf-basic-prof --interpreted-frames-native-stack --no-logfile-per-isolate --logfile=+";
constexpr auto functionMapOption = "--perf-basic-prof-only-functions";

// Major versions.
constexpr int firstNodeWithOptions = 12;      // in NODE_OPTIONS; an older one would refuse to start
constexpr int firstNodeWithFunctionMap = 18;  // that of 16 is empty
constexpr int lastNodeWithoutLog = 22;        // for that map
constexpr int firstNodeWithLines = 20;        // the jitdump of 18 does not say which script a line is in

// `JS:*parse /srv/app.js:10:5`. Both the name and the path may be empty, or hold spaces.
std::optional<Function> parseV8Name(std::string_view name) {
    static const QRegularExpression script(
        R"(^(?:JS|LazyCompile|Function|InterpretedFunction|Script|Eval):(?!:)(?:o?[~^+*]'?)?(.*?))"
        R"((?: ((?:\w+:|/).*?|\S*?)(?::(\d+))?(?::(\d+))?|-\d+-(?:liftoff|turbofan))?$)");
    static const QRegularExpression engine(R"(^(?:Builtin|BytecodeHandler|Handler|Stub|RegExp)(?::(?!:)|\.[<>] ))");
    const QString text = QString::fromUtf8(name);
    const QRegularExpressionMatch match = script.match(text);
    if (!match.hasMatch())
        return text.contains(engine) ? std::optional(Function{std::string(name)}) : std::nullopt;
    static const QRegularExpression rooted(R"(^(\w+:|/|$))");
    static const QRegularExpression oneWord(R"(^((get|set|async|bound) )?\S*$)");
    if (!match.captured(2).contains(rooted) && !match.captured(1).contains(oneWord))
        return std::nullopt;  // nothing tells where the name ends and the path begins
    return Function{.name = match.captured(1).isEmpty() ? "(anonymous)" : match.captured(1).toStdString(),
                    .file = pathOfScript(match.captured(2).toStdString()),
                    .line = match.captured(3).toUInt(),
                    .qualifier = match.captured(4).toStdString()};
}

bool isNode(const QString& program) {
    return QStringList{"node", "nodejs"}.contains(QFileInfo(program).fileName());
}

// Of the program itself, or else of the Node that it would find.
std::optional<int> majorVersionOfNode(const RuntimeLaunch& launch) {
    const QString path = isNode(launch.program)
                             ? launch.program
                             : QStandardPaths::findExecutable("node", launch.environment.value("PATH").split(':'));
    if (path.isEmpty())
        return std::nullopt;
    QProcess node;
    node.start(path, {"--version"});
    node.waitForFinished(2000);
    const int version = node.readAll().mid(1).split('.').front().toInt();
    return version > 0 ? std::optional(version) : std::nullopt;
}

QString nodeOptionsOf(const RuntimeLaunch& launch) {
    return launch.optionsWith(nodeVariable).replace('_', '-');
}

// With that option, V8's own profiler can deadlock in its signal handler, so it is not for a run that may use that.
bool lacksInterpreterOption(const QString& options) {
    static const QRegularExpression objection(R"(interpreted-frames|--(jitless|cpu-prof|prof\b|inspect))");
    return !options.contains(objection);
}

// With an option for perf, V8 also opens a log in the working directory, and prints the log to standard output if it
// cannot. Only the map of functions avoids that, in some versions, so it is the choice wherever a script may change
// the directory. A jitdump file is buffered, and its end is lost if Node is killed; then the map names the rest.
RuntimeSetup prepareNode(const RuntimeLaunch& launch) {
    static const QRegularExpression ownMapOption("--perf-(basic-)?prof");
    const QString options = nodeOptionsOf(launch);
    const bool canLog = QFileInfo(launch.folder).isWritable();
    const bool isWorthAsking = isNode(launch.program) || launch.startsOthers || !canLog;
    const int version = (isWorthAsking ? majorVersionOfNode(launch) : std::nullopt).value_or(lastNodeWithoutLog);
    if (version < (canLog ? firstNodeWithOptions : firstNodeWithFunctionMap))
        return {};

    RuntimeSetup setup{.causesPerfMap = !options.contains(ownMapOption)};
    if (setup.causesPerfMap && !canLog && version > lastNodeWithoutLog) {
        // A last resort: a program that passes its arguments on to a worker thread fails with these.
        setup.arguments = isNode(launch.command.front()) ? QString(nodeMapOptions).split(' ') : QStringList();
        return setup;
    }
    setup.causesJitDump = setup.causesPerfMap && canLog && isNode(launch.program) && launch.takesJitDumps &&
                          version >= firstNodeWithLines;

    QStringList words;
    if (setup.causesPerfMap)
        words << (setup.causesJitDump || version < firstNodeWithFunctionMap ? "--perf-basic-prof" : functionMapOption);
    if (setup.causesJitDump)
        words << "--perf-prof";
    if (lacksInterpreterOption(options))
        words << interpreterOption;
    if (!words.isEmpty())
        setup.additions = {{nodeVariable, words.join(' ')}};
    return setup;
}

// A log that the user asked for, as with --prof, has the same name and more kinds of lines.
bool isIdleV8Log(const Path& path, Pid pid) {
    static const QRegularExpression name(R"(^isolate-0x[0-9a-f]+-(\d+)-v8\.log$)");
    static const QRegularExpression otherLine("^(?!v8-|new,|delete,|heap-).*,", QRegularExpression::MultilineOption);
    if (name.match(toQString(path.filename())).captured(1) != QString::number(pid))
        return false;
    const std::optional<File> file = File::openIfRegular(path);
    return file && !QString::fromStdString(file->readAll(1 << 16)).contains(otherLine);
}

std::optional<Diagnostic> checkNodeLaunch(const RuntimeLaunch& launch) {
    if (!isNode(launch.program))
        return std::nullopt;
    const QString options = nodeOptionsOf(launch);
    if (!launch.hasJitSymbols && !options.contains("--perf-")) {
        return Diagnostic{
            "generated-code", Severity::Warning,
            launch.isAttached
                ? Tr::tr("This Node process provides no symbols for JavaScript functions. Restart it with these "
                         "options, which add each function’s name, file and first line:")
                : Tr::tr("Node will not provide symbols for JavaScript functions. Start it with these options:"),
            nodeMapOptions, Tr::tr("Node’s built-in functions and native code have symbols without these options.")};
    }
    if (!launch.hasInterpreterSymbols && lacksInterpreterOption(options)) {
        return Diagnostic{"generated-code", Severity::Warning,
                          Tr::tr("Node will not provide symbols for interpreted (rarely run) functions. Also start it "
                                 "with this option:"),
                          interpreterOption, Tr::tr("JIT-compiled functions have symbols without this option.")};
    }
    return Diagnostic{"generated-code", Severity::Ok, Tr::tr("Node provides symbols for its JIT code.")};
}

QString adviseOnNode(RuntimeGap gap) {
    if (gap == RuntimeGap::Lines)
        return Tr::tr("Start Node with “%1”, and let it exit by itself.").arg("--perf-prof");
    return gap == RuntimeGap::Names ? Tr::tr("Start Node with “%1”.").arg(nodeMapOptions) : QString();
}

}  // namespace

Runtime nodeRuntime() {
    return {
        .language = SourceLanguage::JavaScript,
        .languageName = "JavaScript",
        .programs = {"node", "nodejs", "deno", "bun"},
        .engines = {"libnode.so*"},
        // Folded stacks keep V8's names as they are.
        .namesWithFile = {R"(^(?:JS|LazyCompile|Function|Script|Eval):[*~^+]?(.*?) ((?:\w+:|/).*|\S+)$)"},
        .tiers = {R"(^(?:JS|LazyCompile|Function|InterpretedFunction|Script|Eval):(?!:)[~^+*]?'? ?)"},
        .parseJitName = parseV8Name,
        .packageSources = {"*/node_modules/*"},
        .standardSources = {"node:*"},
        .packageNames = {"Builtin:*", "BytecodeHandler:*", "Handler:*", "Stub:*", "RegExp:*", "RegExp.*"},
        .prepareLaunch = prepareNode,
        .isByproduct = isIdleV8Log,
        .checkLaunch = checkNodeLaunch,
        .advise = adviseOnNode,
    };
}

}  // namespace ember
