#include "core/capture/host/process_list.h"
#include "core/capture/host/refusals.h"
#include "core/capture/plan/preflight.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QProcess>
#include <QScopeGuard>

namespace ember {
namespace {

PerfAccess ordinaryUser() {
    return {
        .perf = "/usr/bin/perf", .scope = PerfAccess::Scope::UserCode, .paranoidLevel = 2, .isTracefsMounted = true};
}

Diagnostic checkOf(const char* code, const RecordSettings& settings, const PerfAccess& access = ordinaryUser(),
                   const TargetInfo& target = {}) {
    for (const Diagnostic& check : Preflight::judge(settings, access, target).checks) {
        if (check.code == code)
            return check;
    }
    return {};
}

}  // namespace

class PreflightTest : public QObject {
    Q_OBJECT
private slots:
    void eachObstacleHasItsOwnFix() {
        PerfAccess access = ordinaryUser();
        QVERIFY(!findObstacle(access));
        access.scope = PerfAccess::Scope::Nothing;
        QVERIFY(findObstacle(access)->cause.contains("container"));
        access.paranoidLevel = 3;
        QCOMPARE(findObstacle(access)->command, "sudo sysctl kernel.perf_event_paranoid=2");
        QCOMPARE(checkOf("perf", {}, access).action, Diagnostic::Action::RunAsRoot);
        QCOMPARE(checkOf("perf", {.target = {.host = {"board"}}}, access).action, Diagnostic::Action::None);
        access.isRoot = true;  // the setting does not bind root, so changing it would not help
        QVERIFY(findObstacle(access)->cause.contains("container"));
        access.perf.clear();
        QVERIFY(findObstacle(access)->command.contains("linux-perf"));
    }

    void aMissingFeaturePreventsOnlyWhatNeedsIt() {
        for (const auto& [code, needy] : {std::pair{"system", RecordSettings{.target = {.cpus = "0"}}},
                                          {"tracefs", {.sampling = {.question = Question::SystemCalls}}},
                                          {"tracefs", {.sampling = {.events = {"{cpu-clock,sched:sched_switch}"}}}},
                                          {"counters", {.sampling = {.question = Question::CacheMisses}}},
                                          {"counters", {.sampling = {.recordsBranches = true}}}}) {
            QCOMPARE(checkOf(code, {}).severity, Severity::Note);
            QCOMPARE(checkOf(code, needy).severity, Severity::Error);
            QVERIFY2(!checkOf(code, needy).remedy.isEmpty(), code);
        }
        QCOMPARE(checkOf("kernel", {}).severity, Severity::Warning);
        QCOMPARE(checkOf("system", {.target = {.isSystemWide = true}}).command,
                 "sudo sysctl kernel.perf_event_paranoid=0");
    }

    void expectedSizeIsSetAgainstFreeSpace() {
        QCOMPARE(
            checkOf("space", {.timing = {.duration = std::chrono::seconds(1)}, .sink = {.path = "/tmp/x"}}).severity,
            Severity::Ok);
        const Diagnostic tooLong = checkOf("space", {.sampling = {.frequency = 100'000},
                                                     .timing = {.duration = std::chrono::weeks(3)},
                                                     .sink = {.path = "/tmp/x"}});
        QCOMPARE(tooLong.severity, Severity::Warning);
    }

    void badPathsAreNamed() {
        const Workshop shop("touch notes");
        const QString home = toQString(shop.path()).chopped(1);
        const auto complaint = [&](const QString& program, const QString& folder, const QString& output) {
            const RecordSettings settings{.target = {.command = {program}, .folder = folder}, .sink = {.path = output}};
            const Preflight preflight =
                Preflight::judge(settings, ordinaryUser(), inspectTarget(settings.target, Progress()));
            return preflight.obstacle() ? preflight.obstacle()->cause : QString();
        };
        QCOMPARE(complaint("./sh", "/bin", home + "/out"), "");
        QVERIFY(complaint("notes", home, home + "/out").contains("use ./notes"));
        QVERIFY(complaint("./notes", home, home + "/out").contains("not an executable"));
        QVERIFY(complaint("./gone", home, home + "/out").contains(home + "/gone does not exist"));
        QVERIFY(complaint("$(touch ran)", home, home + "/out").contains("Cannot find the program $(touch ran)"));
        QVERIFY(complaint("sh", home + "/gone", home + "/out").contains("The directory"));
        QVERIFY(complaint("sh", home, home).contains("regular file"));  // perf would rename the folder
        QVERIFY(complaint("sh", home, home + "/gone/out").contains("No such file or directory"));
    }

    void targetShowsHowItWasCompiled() {
        const Workshop shop(R"(gcc -O1 -g -fno-omit-frame-pointer -o framed "$programs/phases.c"
                               gcc -O1 -fomit-frame-pointer -o bare "$programs/phases.c"
                               echo '#!'$PWD/framed >script; chmod +x script)");
        for (const auto& [name, isKind] : {std::pair{"framed", true}, {"bare", false}, {"script", true}}) {
            const TargetInfo target = inspectTarget({.command = {toQString(shop.path(name))}}, Progress());
            QCOMPARE(target.hasDebugInfo, isKind);
            QCOMPARE(target.hasFramePointers, isKind);
            const Diagnostic check =
                checkOf("frame-pointers", {.sampling = {.stacks = StackMethod::FramePointers}}, ordinaryUser(), target);
            QCOMPARE(check.command, isKind ? "" : "-fno-omit-frame-pointer");
        }
    }

    void nodeIsToldToNameItsFunctions() {
        const TargetInfo node{.program = "/usr/bin/node"};
        const auto adviceFor = [&](const QStringList& words, bool preparesRuntimes) {
            const RecordSettings settings{.target = {.command = words}, .preparesRuntimes = preparesRuntimes};
            return checkOf("generated-code", settings, ordinaryUser(), node).command;
        };
        QCOMPARE(adviceFor({"node", "app.js"}, true), "");
        QVERIFY(adviceFor({"node", "app.js"}, false).contains("--perf-basic-prof"));
        QCOMPARE(adviceFor({"node", "--perf-prof", "app.js"}, false), "--interpreted-frames-native-stack");
        const QStringList command{"node", "--perf-prof", "--interpreted-frames-native-stack", "app.js"};
        QCOMPARE(adviceFor(command, false), "");

        const Target attached{.processes = {int(QCoreApplication::applicationPid())}};
        QVERIFY(!inspectTarget(attached, Progress()).hasJitSymbols);
        QFile map(QString("/tmp/perf-%1.map").arg(QCoreApplication::applicationPid()));
        QVERIFY(map.open(QIODevice::WriteOnly));
        const TargetInfo naming = inspectTarget(attached, Progress());
        map.remove();
        QVERIFY(naming.hasJitSymbols && !naming.hasInterpreterSymbols);

        QProcess told;
        told.start("sh", {"-c", "touch /tmp/perf-$$.map; echo; read line; rm /tmp/perf-$$.map", command[2]});
        QVERIFY(told.waitForReadyRead());
        const TargetInfo namingAll = inspectTarget({.processes = {int(told.processId())}}, Progress());
        told.closeWriteChannel();
        QVERIFY(told.waitForFinished() && namingAll.hasInterpreterSymbols);
    }

    void processesAreListedBusiestFirstWhateverTheirNames() {
        const Workshop shop("phases; mv phases 'a) R (b'");
        QProcess busy;
        busy.start(toQString(shop.path("a) R (b")), {"threads"});
        const auto end = qScopeGuard([&] {
            busy.kill();
            busy.waitForFinished();
        });
        QVERIFY(busy.waitForReadyRead(-1));
        const auto pid = Pid(busy.processId());

        const std::vector<RunningTask> processes = listTasks({}, std::nullopt, Progress());
        QVERIFY(std::ranges::is_sorted(processes, std::greater(), &RunningTask::busyCpus));
        const auto found = std::ranges::find(processes, pid, &RunningTask::id);
        QVERIFY(found != processes.end());
        QCOMPARE(found->name, "a) R (b");
        QVERIFY(found->commandLine.endsWith("(b threads") && found->busyCpus > 0);
        const std::vector<RunningTask> threads = listTasks({}, pid, Progress());
        QCOMPARE(threads.size(), 2);
        QCOMPARE(threads[0].id + threads[1].id, pid + busy.readAll().trimmed().toInt());
    }
};

EMBER_TEST(PreflightTest)

}  // namespace ember

#include "preflight_test.moc"
