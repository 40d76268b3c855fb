// HotSpot. No variable of the environment could load our agent safely: a JVM that cannot open an agent, as in a
// container, refuses to start. So only a `java` that we start ourselves gets it as an option, and any other JVM is
// attached to; see core/capture/jvm.
#include "core/runtimes/jvm.h"

#include "core/base/beside_programs.h"
#include "core/base/tr.h"
#include "core/runtimes/launch.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <elf.h>

namespace ember {
namespace {

constexpr auto javaVariable = "JAVA_TOOL_OPTIONS";
constexpr auto javaFramePointerOption = "-XX:+PreserveFramePointer";
constexpr auto javaMapOptions = "-XX:+PreserveFramePointer -XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit";
constexpr auto jvmAgentName = "libemberscope-jvm.so";
#ifdef __x86_64__
constexpr bool knowsHotSpotFrames = true;  // see HotSpotRules
#else
constexpr bool knowsHotSpotFrames = false;
#endif

// `long org.app.Work.spin(int, java.lang.String[])`. The native demangler's names have `::` instead of a dot.
std::optional<Function> parseJavaName(std::string_view name) {
    static const QRegularExpression method(R"(^[^\s(:]+ ([^\s(:]+\.[^.(]+)\([^():]*\)$)");
    if (name == "Interpreter")
        return Function{"[interpreted Java]"};
    const QRegularExpressionMatch match = method.match(QString::fromUtf8(name));
    return match.hasMatch() ? std::optional(Function{match.captured(1).toStdString(), std::string(name)})
                            : std::nullopt;
}

std::string elfMachineOf(const QString& path) {
    const std::optional<File> file = File::openIfRegular(toPath(path));
    const std::string header = file ? file->readAll(sizeof(Elf32_Ehdr)) : "";
    return header.starts_with(ELFMAG) && header.size() == sizeof(Elf32_Ehdr)
               ? header[EI_CLASS] + header.substr(offsetof(Elf32_Ehdr, e_machine), sizeof(Elf32_Half))
               : "";
}

// Only the real launcher has the JVM beside it; another `java` may be a stand-in that starts a container.
bool canLoadAgent(const RuntimeLaunch& launch) {
    const QFileInfo program(QFileInfo(launch.program).canonicalFilePath());
    const QString home = program.path() + "/..";
    const bool isLauncher = program.fileName() == "java" && QFileInfo(launch.command.front()).fileName() == "java" &&
                            (QFileInfo::exists(home + "/lib/jvm.cfg") || QFileInfo::exists(home + "/lib/rt.jar") ||
                             QFileInfo::exists(home + "/jre/lib/rt.jar"));
    const std::string machine = isLauncher ? elfMachineOf(jvmAgentPath()) : "";
    return !machine.empty() && machine == elfMachineOf(program.filePath()) && !jvmAgentPath().contains('=');
}

RuntimeSetup prepareJava(const RuntimeLaunch& launch) {
    const QString options = launch.optionsWith(javaVariable);
    RuntimeSetup setup;
    if ((launch.followsFramePointers || !knowsHotSpotFrames) && !options.contains("PreserveFramePointer"))
        setup.additions = {{javaVariable, javaFramePointerOption}};
    if (!options.contains(jvmAgentName) && canLoadAgent(launch)) {
        setup.arguments = {jvmAgentOption()};
        setup.causesJitDump = true;
    }
    return setup;
}

std::optional<Diagnostic> checkJavaLaunch(const RuntimeLaunch& launch) {
    const QString options = launch.optionsWith(javaVariable);
    if (launch.hasJitSymbols || options.contains(jvmAgentName) || options.contains("+DumpPerfMapAtExit") ||
        (launch.isPrepared && !launch.isAttached))
        return Diagnostic{"generated-code", Severity::Ok, Tr::tr("Java provides symbols for its methods.")};
    if (launch.isPrepared) {
        return Diagnostic{"generated-code", Severity::Ok,
                          Tr::tr("Java is asked for the names of its methods through its attach mechanism.")};
    }
    return Diagnostic{"generated-code", Severity::Warning,
                      Tr::tr("Java will not provide symbols for its methods. Start it with this option:"),
                      jvmAgentOption(),
                      Tr::tr("On a machine without Emberscope, these options name the compiled methods of Java 17 and "
                             "later: %1")
                          .arg(javaMapOptions)};
}

QString adviseOnJava(RuntimeGap gap) {
    if (gap == RuntimeGap::Callers)
        return Tr::tr("Start Java with “%1”, and record without “-g”, or else also add “%2”.")
            .arg(jvmAgentOption(), javaFramePointerOption);
    return Tr::tr("Start Java with “%1”. Interpreted methods have names only when recording without “-g”.")
        .arg(jvmAgentOption());
}

}  // namespace

QString jvmAgentPath() {
    return helperPath(jvmAgentName);
}

QString jvmAgentOption() {
    return "-agentpath:" + jvmAgentPath();
}

// A jar within a jar is `file:/app.jar!/BOOT-INF/lib/h2.jar!/`, or from Spring Boot 3.2 `nested:/app.jar/!BOOT-INF/…`.
std::string installedJarAt(std::string_view location) {
    static const QRegularExpression installed(
        R"(^(?:\w+:)*((?:/usr/share|.*/(?:\.m2/repository|\.ivy2/cache|\.cache/coursier|caches/modules-2)"
        R"(|\.gradle/wrapper|!?(?:BOOT|WEB)-INF/lib))/.*\.jar)(?:!/)?$)");
    const QString path = QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArrayView(location).toByteArray()));
    return installed.match(path).captured(1).remove('!').toStdString();
}

std::vector<Path> jvmSourceCandidates(const Path& recorded) {
    static const std::map<Path, Path> languageFolders{
        {".java", "java"}, {".kt", "kotlin"}, {".scala", "scala"}, {".groovy", "groovy"}, {".clj", "clojure"}};
    const auto language = languageFolders.find(recorded.extension());
    if (language == languageFolders.end() || !recorded.is_relative())
        return {};
    std::vector<Path> projects{"."};
    std::error_code error;
    for (std::filesystem::directory_iterator entry(".", error); !error && entry != end(entry); entry.increment(error)) {
        if (std::error_code ignored; is_directory(entry->path() / "src", ignored))
            projects.push_back(entry->path());
    }
    std::ranges::sort(projects);
    std::vector<Path> candidates;
    for (const Path& project : projects) {
        for (const Path& root : {"main" / language->second, "test" / language->second, Path("main/java"), Path()})
            candidates.push_back((project / "src" / root / recorded).lexically_normal());
    }
    return candidates;
}

Runtime jvmRuntime() {
    return {
        .language = SourceLanguage::Java,
        .languageName = "Java",
        .programs = {"java"},
        .engines = {"libjvm.so"},
        .tiers = {R"(_\[[ij01]\]$)"},  // async-profiler's
        .hashes = {R"(\$\$Lambda\$\d+\K[/.]\d{4,}|CGLIB\$\$\K[0-9a-f]{6,})"},
        .serialNumbers = {R"((?<=[/.]0x)([0-9a-f]{8,16}))",  // the address of a lambda's class
                          R"((?<=\$Proxy|Accessor)\d+)"},
        .parseJitName = parseJavaName,
        .entryPoints = {"thread_native_entry"},
        .packageSources = {"*.jar/*"},
        .standardSources = {"java/*", "javax/*", "jdk/*", "sun/*", "com/sun/*",
                            // The JDK's native libraries, wherever it is unpacked, and our agent.
                            "*/libjava.so", "*/libjimage.so", "*/libjli.so", "*/libmanagement.so", "*/libnet.so",
                            "*/libnio.so", "*/libverify.so", "*/libzip.so", "*emberscope-jvm*"},
        .packageNames = {"java.*", "javax.*", "jdk.*", "sun.*", "com.sun.*", "JVM:*"},
        .prepareLaunch = prepareJava,
        .checkLaunch = checkJavaLaunch,
        .advise = adviseOnJava,
    };
}

}  // namespace ember
