#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

// What becomes of the processes that a command launches, and of their terminal.
class LaunchedProcessesTest : public QObject {
    Q_OBJECT

    static QString run(const QString& script) { return QString::fromStdString(Workshop("").run(script)); }

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void nothingOutlivesTheEnd_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("ending");
        QTest::newRow("record") << "record --control fifo:tmp/ctl,tmp/ack" << "kill -9 $!";
        QTest::newRow("top") << "top -o tmp/live.data" << "kill -9 $!";
        QTest::newRow("stat") << "stat -e task-clock" << "kill -9 $!";
        QTest::newRow("the whole group") << "record --duration 100" << "kill -9 -- -$!";
        QTest::newRow("perf alone") << "record --recorder perf" << "kill -9 $(head -n 1 ids)";
        QTest::newRow("stopped") << "record" << "kill $!";
    }

    // All ignore SIGTERM, and one is a daemon with an empty environment.
    void nothingOutlivesTheEnd() {
        QFETCH(const QString, words);
        QFETCH(const QString, ending);
        QCOMPARE(run(QString(R"sh(mkdir tmp; TMPDIR=$PWD/tmp setsid "$cli" %1 sh -c 'trap "" TERM; echo $PPID >ids
                sleep 100 & echo $! >>ids; (setsid env -i sleep 100 & echo $! >>ids); echo $$ >>ids; touch ready; wait' >log 2>&1 &
            await '[ -e ready ]'; %2
            left() { ls tmp; ps -o stat=,args= -p "$(paste -sd, ids)" | grep -v ^Z; }
            await '[ -z "$(left)" ]' || left)sh")
                         .arg(words, ending)),
                 "");
    }

    void aBenchmarksChildrenEndWithUs() {
        QCOMPARE(run(R"sh(left() { pgrep -f '^perf bench sched pipe -l 987654321' || true; }
            "$cli" bench sched pipe -- -l 987654321 >log 2>&1 &
            await '[ "$(left | wc -l)" = 2 ]'; kill -9 $!
            await '[ -z "$(left)" ]' || { left; kill $(left); })sh"),
                 "");
    }

    void aDaemonIsNamedAndLeftRunning_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("record") << "record";
        QTest::newRow("top") << "top";
        QTest::newRow("stat") << "stat -e task-clock";
    }

    void aDaemonIsNamedAndLeftRunning() {
        QFETCH(const QString, command);
        const QString said = run(QString(R"sh("$cli" %1 sh -c 'setsid sleep 100 & echo $! >pid
            until grep -q sleep /proc/$!/comm; do :; done' >log 2>&1
            grep -c "still run.*: sleep ($(cat pid))" log; grep State /proc/$(cat pid)/status; kill $(cat pid)
            "$cli" %1 true 2>&1 | grep -c 'still run' || true)sh")
                                     .arg(command));
        QCOMPARE(said, "1\nState:\tS (sleeping)\n0\n");
    }

    void theProgramsOwnLinesAreNotTakenForPerfs() {
        for (const QString options : {"", "-D 1"}) {
            QCOMPARE(run(R"("$cli" stat -e task-clock )" + options +
                         R"( sh -c 'printf "Events %s\n" enabled >&2' 2>&1 | grep '^Events')"),
                     "Events enabled\n");
        }
    }

    void topEndsQuietlyAndSavesWhenItsReaderLeaves() {
        const Workshop shop("phases");
        QCOMPARE(shop.run(R"("$cli" top -d 0.2 -o perf.data ./phases threads 2>said | grep -q first_phase
                             echo ${PIPESTATUS[0]}; grep -v -e ^Saved -e 'stack copies' said || true)"),
                 "0\n");
        QVERIFY(hasFrame(shop.load(), "first_phase"));
    }

    void topDoesNotWaitForAKeyThatTheProgramTook() {
        SKIP_UNLESS_INSTALLED("script");
        run(R"sh(export cli; for try in 1 2 3 4; do rm -f ready taken ended
            { await '[ -e ready ]'; await '[ -e taken ] || ! echo'; await '[ -e ended ]' || touch hung; } |
                script -qec '"$cli" top sh -c "touch ready; read _ </dev/tty; touch taken"; touch ended' /dev/null
            [ ! -e hung ]; done)sh");
    }

    void topInTheBackgroundLeavesTheTerminalAlone() {
        SKIP_UNLESS_INSTALLED("script");
        run(R"sh(export cli; script -qec 'timeout -s KILL 60 "$cli" top -o perf.data true; true' /dev/null; [ -s perf.data ])sh");
    }
};

EMBER_TEST(LaunchedProcessesTest)

}  // namespace ember

#include "launched_processes_test.moc"
