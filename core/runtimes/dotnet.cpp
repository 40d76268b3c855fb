#include "core/base/tr.h"
#include "core/runtimes/dotnet_diagnostics.h"
#include "core/runtimes/launch.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr auto dotnetVariable = "DOTNET_PerfMapEnabled";
constexpr auto dotnetSettings = "DOTNET_PerfMapEnabled=1 DOTNET_PerfMapStubGranularity=2";

// "Dictionary`2[System.__Canon,System.Int32]+Enumerator" gives `Dictionary.Enumerator`.
QString plainTypeName(QString type) {
    static const QRegularExpression arguments(R"(`\d+|(\[(?:[^][]|(?1))*\]))");
    return type.remove(arguments).replace('+', '.');
}

// The compiler moves a lambda into the method `<Run>b__0` of a nested class, a local function into `<Run>g__Name|0_0`,
// and the body of an async method or iterator into `MoveNext` of the class `<Run>d__0`.
QString withAuthorsNames(QString name) {
    static const QRegularExpression closure(R"(\.<>c(?:__DisplayClass[\d_]+)?(?=\.<))");
    static const QRegularExpression stateMachine(R"(\.<(.+)>d(?:__\d+)?\.MoveNext$)");
    static const QRegularExpression lambda(R"(\.<(.+)>b__([\d_]+)$)");
    static const QRegularExpression local(R"(\.<(.+)>g__(\w+)\|[\d_]+$)");
    return name.remove(closure)
        .replace(stateMachine, R"(.\1)")
        .replace(lambda, R"(.\1.{lambda#\2})")
        .replace(local, R"(.\1.\2)");
}

// `instance void [Shop] Shop.Cart::Add(class Shop.Item)[OptimizedTier1]`. Generic instances are one function.
std::optional<Function> parseClrName(std::string_view name) {
    static const QRegularExpression method(R"(^\S.*? \[([^][ ]+)\] (\S.*?)::(.+?)(\(.*\))(?:\[[\w-]+\])?$)");
    static const QRegularExpression stub(R"(^stub(?:<\d+>)? (\w+<.*>)$)");
    static const QRegularExpression clutter(R"(\b(?:class|valuetype) |\[[\w.]+\](?=\w)|`\d+| ?/\*.*?\*/)");
    const QString text = QString::fromUtf8(name);
    if (const QRegularExpressionMatch match = stub.match(text); match.hasMatch())
        return Function{"stub " + match.captured(1).toStdString()};
    const QRegularExpressionMatch match = method.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const QString compiled = plainTypeName(match.captured(2)) + '.' + match.captured(3);
    const QString written = withAuthorsNames(compiled);
    const bool isResumed = written != compiled && compiled.endsWith(".MoveNext");
    const QString parameters = isResumed ? "(resumed)" : match.captured(4).remove(clutter);
    return Function{.name = written.toStdString(),
                    .signature = (written + parameters).toStdString(),
                    .qualifier = match.captured(1).toStdString()};
}

bool hasDotnetSetting(const RuntimeLaunch& launch, const QString& name) {
    return launch.environment.contains("DOTNET_" + name) || launch.environment.contains("COMPlus_" + name);
}

// 1 gives both files, and only the jitdump file has precompiled (ReadyToRun) methods. By default, .NET 10 reports stubs
// by the block, and gives up that file at the first block that it cannot read.
RuntimeSetup prepareDotnet(const RuntimeLaunch& launch) {
    if (hasDotnetSetting(launch, "PerfMapEnabled"))
        return {};
    RuntimeSetup setup{.additions = {{dotnetVariable, "1"}}, .causesPerfMap = true, .causesJitDump = true};
    if (!hasDotnetSetting(launch, "PerfMapStubGranularity"))
        setup.additions.push_back({"DOTNET_PerfMapStubGranularity", "2"});
    return setup;
}

// Up to .NET 7.
bool isPerfInfoFile(const std::filesystem::path& path, Pid pid) {
    return path.filename() == "perfinfo-" + std::to_string(pid) + ".map";
}

std::optional<Diagnostic> checkDotnetLaunch(const RuntimeLaunch& launch) {
    if (launch.hasJitSymbols || launch.environment.value(dotnetVariable, "0") != "0")
        return Diagnostic{"generated-code", Severity::Ok, Tr::tr(".NET provides symbols for its JIT code.")};
    if (launch.isAttached && launch.isPrepared)
        return Diagnostic{"generated-code", Severity::Ok,
                          Tr::tr(".NET 8 and later provide symbols through the diagnostics socket, with no restart.")};
    return Diagnostic{"generated-code", Severity::Warning,
                      Tr::tr(".NET will not provide symbols for its methods. Start it with these variables:"),
                      dotnetSettings, Tr::tr("Native code has symbols without these variables.")};
}

QString adviseOnDotnet(RuntimeGap gap) {
    if (gap == RuntimeGap::Names)
        return Tr::tr("Start the .NET program with the environment variables “%1”.").arg(dotnetSettings);
    return {};
}

}  // namespace

Runtime dotnetRuntime() {
    return {
        .language = SourceLanguage::DotNet,
        .languageName = ".NET",
        .programs = {"dotnet"},
        .engines = {"libcoreclr.so", "libclrjit.so", "libhostfxr.so", "libhostpolicy.so"},
        .tiers = {R"(\[(?:QuickJitted|MinOptJitted|PreJIT|Optimized\w*|Instrumented\w*|Tier[\w-]+)\]$)"},
        .parseJitName = parseClrName,
        .packageNames = {"System.*", "Microsoft.*", "Internal.*", "Interop.*", "ILStubClass.*", "dynamicClass.*",
                         "stub *"},
        .prepareLaunch = prepareDotnet,
        .isByproduct = isPerfInfoFile,
        .attach = enableDotnetPerfMap,
        .detach = disableDotnetPerfMap,
        .checkLaunch = checkDotnetLaunch,
        .advise = adviseOnDotnet,
    };
}

}  // namespace ember
