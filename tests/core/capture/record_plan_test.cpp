#include "core/capture/record_plan.h"
#include "core/capture/shell_words.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>

namespace ember {
namespace {

// NOLINTBEGIN(modernize-raw-string-literal): moc misreads raw strings with an odd number of quotes.
constexpr std::array wellQuotedLines{"a  b\tc",          R"('a b' "c d" e\ f)",
                                     R"(a'b'"c" '' "")", "\"a\\\"b\\\\c\\d\\$\" '\\' '$|*'",
                                     "~ ~/x a~ '~'",     "图 é --x=1"};
constexpr std::array unfinishedLines{"a 'b", "a \"b\\\"", "a\\"};
// NOLINTEND(modernize-raw-string-literal)

PerfAccess virtualMachine() {
    return {.perf = "/usr/bin/perf",
            .scope = PerfAccess::Scope::UserAndKernelCode,
            .paranoidLevel = 1,
            .maxFrequency = 5000};
}

// Empty if the option is not there.
QString valueOf(const QString& option, const RecordSettings& settings, const PerfAccess& access = virtualMachine()) {
    const QStringList command = planRecording(settings, access).command;
    return command.contains(option) ? command.value(command.indexOf(option) + 1) : QString();
}

QStringList wordsFromShell(const QString& line) {
    QProcess shell;
    shell.start("sh", {"-c", R"(printf '%s\0' )" + line});
    shell.waitForFinished();
    return QString::fromUtf8(QByteArrayView(shell.readAll().chopped(1))).split(QChar::Null);
}

}  // namespace

class RecordPlanTest : public QObject {
    Q_OBJECT
private slots:
    void linesSplitAsInARealShell() {
        for (const char* line : wellQuotedLines)
            QCOMPARE(splitWords(line), wordsFromShell(line));
    }

    void anyWordsSurviveQuoting() {
        const QStringList words{"plain", "", "a b", "it's", "$(id)", "`id`;", "*", "~", "#", "a\n", "\\", "\"", "图"};
        QCOMPARE(splitWords(joinWords(words)), words);
        QCOMPARE(wordsFromShell(joinWords(words)), words);
    }

    void shellSyntaxIsRefusedNotPassedOn() {
        for (const char* line : {"a | b", "a >out", "a; b", "a $HOME", R"(a "$HOME")", "a *.txt"})
            QVERIFY2(errorFrom([&] { splitWords(line); }).contains("sh -c"), line);
        for (const char* line : unfinishedLines)
            QVERIFY2(errorFrom([&] { splitWords(line); }).contains("ends inside"), line);
    }

    void cyclesFallBackOnlyWithoutCounters() {
        PerfAccess access = virtualMachine();
        QCOMPARE(valueOf("-e", {}, access), "cpu-clock");
        QCOMPARE(valueOf("-e", {.events = {"cycles"}}, access), "cpu-clock");
        QCOMPARE(planRecording({.events = {"cycles"}}, access).notes.size(), 1);
        access.hasHardwareCounters = true;
        QCOMPARE(valueOf("-e", {}, access), "cycles");
        QCOMPARE(valueOf("-e", {.events = {"cycles"}}, access), "cycles");
    }

    void frequencyIsClampedWithANote() {
        QCOMPARE(valueOf("-F", {.frequency = 5001}), "5000");
        QCOMPARE(planRecording({.frequency = 5001}, virtualMachine()).notes.size(), 1);
        QCOMPARE(planRecording({.frequency = 5000}, virtualMachine()).notes.size(), 0);
    }

    void tracepointsAndPeriodsGetNoFrequency() {
        QCOMPARE(valueOf("-F", {.events = {"cpu-clock", "sched:sched_switch"}}), "");
        QCOMPARE(valueOf("-F", {.period = 10}), "");
        QCOMPARE(valueOf("-F", {.events = {"cpu-clock:u,page-faults:uk"}}), "999");
    }

    void bufferAndItsHeaderFitTheLockableMemory() {
        PerfAccess access = virtualMachine();
        for (const auto& [lockable, pages] : {std::pair{16, ""}, {1024, "512"}, {1025, "1024"}, {1 << 30, "2048"}}) {
            access.lockablePages = lockable;
            QCOMPARE(valueOf("-m", {}, access), pages);
        }
    }

    void eachObstacleHasItsOwnFix() {
        PerfAccess access = virtualMachine();
        QVERIFY(!findObstacle(access));
        access.scope = PerfAccess::Scope::Nothing;
        QVERIFY(findObstacle(access)->problem.contains("container"));
        access.paranoidLevel = 3;
        QCOMPARE(findObstacle(access)->fix, "sudo sysctl kernel.perf_event_paranoid=2");
        access.isRoot = true;  // the setting does not bind root, so changing it would not help
        QVERIFY(findObstacle(access)->problem.contains("container"));
        access.perf.clear();
        QVERIFY(findObstacle(access)->fix.contains("linux-perf"));
    }

    void badPathsAreNamed() {
        const QString home = QDir::homePath();
        QVERIFY(QFile(home + "/notes").open(QIODevice::WriteOnly));
        const auto complaint = [&](const QString& program, const QString& folder, const QString& output) {
            return errorFrom([&] { checkPaths({.command = {program}, .folder = folder, .output = output}); });
        };
        QCOMPARE(complaint("./sh", "/bin", home + "/out"), "");
        QVERIFY(complaint("notes", home, home + "/out").contains("write ./notes"));
        QVERIFY(complaint("./notes", home, home + "/out").contains("not an executable"));
        QVERIFY(complaint("./gone", home, home + "/out").contains(home + "/gone does not exist"));
        QVERIFY(complaint("sh", home + "/gone", home + "/out").contains("The folder"));
        QVERIFY(complaint("sh", home, home).contains("ordinary file"));  // perf would rename the folder
        QVERIFY(complaint("sh", home, home + "/gone/out").contains("cannot be written"));
    }
};

EMBER_TEST(RecordPlanTest)

}  // namespace ember

#include "record_plan_test.moc"
