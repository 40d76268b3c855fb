#include "core/capture/host/process_list.h"
#include "core/query/filter/memory_curve.h"
#include "tests/support/real_perf.h"
#include "tests/support/ssh_server.h"
#include "tests/support/test.h"

#include <unistd.h>

namespace ember {

class RecordOverSshTest : public QObject {
    Q_OBJECT

    QString run(const QString& script) const {
        return QString::fromStdString(m_shop->run(R"(board=(--ssh board --ssh-config config); )" + script));
    }
    QString strays() const {
        return run("await '! pgrep -f \"^(/mnt/[p]hases|[^ ]*[p]erf .*/mnt/[p]hases)\" >/dev/null' || true; pgrep -af "
                   "'^/mnt/[p]hases|perf.*/mnt/[p]hases' || true");
    }

    std::optional<Workshop> m_shop;
    std::optional<SshServer> m_server;

private slots:
    void init() {
        SKIP_UNLESS_SSH_CAN_BE_SERVED();
        m_server.reset();
        m_server.emplace(m_shop.emplace(R"(mkdir board; cd board; phases; rm -rf ~/.cache)"));
    }

    void namesAndCodeOfAProgramThatIsOnlyThereWorkHere() {
        run(R"("$cli" record "${board[@]}" --duration 1 /mnt/phases threads; [ ! -e /mnt/phases ])");
        QCOMPARE(strays(), "");
        QVERIFY(hottestStack(m_shop->load(), "first_phase").contains("main;first_phase"));
        QVERIFY(run(R"("$cli" annotate perf.data --function first_phase)").contains("sink += step"));
        QVERIFY(run("grep -w schedule ~/.cache/emberscope/.build-id/*/*/kallsyms").contains(" T "));
    }

    void theResidentSetIsOnTheSamplesClock_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("unwound here") << "";
        QTest::newRow("perf's own stream") << "-g";
        QTest::newRow("a clock that is far from the uptime") << "-g -k realtime";
    }

    void theResidentSetIsOnTheSamplesClock() {
        QFETCH(const QString, options);
        run(R"(gcc -O1 -o board/resident $programs/resident.c; "$cli" record "${board[@]}" -e cpu-clock )" + options +
            " sh -c '/mnt/resident >peak' 2>said; ! grep resident said");
        constexpr double mebibyte = 1 << 20;
        const Recording recording = m_shop->load();
        const MemoryCurve resident = residentOverTime(recording);
        const double peak = run(R"("$cli" info --format json | grep -oP '"peak_resident_bytes": *\K\d+')").toDouble();
        QVERIFY2(std::abs(peak - run("cat board/peak").toDouble()) < 4 * mebibyte, qPrintable(QString::number(peak)));
        const Nanoseconds length = recording.timeSpan().value_or(TimeSpan()).length();
        QVERIFY(double(resident.bytesAt(length / 20)) < 8 * mebibyte);
        QVERIFY(std::ranges::any_of(resident.steps, [&](MemoryCurve::Step step) {
            return step.time < length && std::abs(double(step.bytes) - (20 * mebibyte)) < 4 * mebibyte;
        }));
    }

    void wordsStayDataAndTheExitStatusArrives() {
        const QString said = run(R"sh(mkdir 'board/a b'; echo typed >'board/a b/$in'
            "$cli" record "${board[@]}" --folder 'a b' --stdin '$in' --env 'A=`x`' \
                sh -c 'cat; printf "[%s]" "$PWD" "$A" "$@"; exit 3' sh it\'s '' '$(touch ran);*' %1 $'\n' 2>&1)sh");
        QVERIFY2(said.contains("typed\n[/mnt/a b][`x`][it's][][$(touch ran);*][%1][\n]"), qPrintable(said));
        QVERIFY(said.contains("status 3"));
    }

    void perfsFolderDoesNotComeFirstInTheProgramsPath() {
        const QString said = run(R"("$cli" record "${board[@]}" printenv PATH 2>&1)");
        QVERIFY2(said.count("/usr/bin:") == 1, qPrintable(said));
    }

    void checksAndProcessListRunThere() {
        QVERIFY(
            run(R"("$cli" doctor "${board[@]}" --program /mnt/phases)").contains("/mnt/phases has debug information"));
        QVERIFY(run(R"(! "$cli" record "${board[@]}" /mnt/gone 2>&1)").contains("/mnt/gone does not exist"));
        const std::vector<RunningTask> tasks = listTasks(m_server->host(), std::nullopt, Progress());
        QVERIFY(std::ranges::count(tasks, getpid(), &RunningTask::id) == 1);
    }

    void aPauseIsControlledFromHere() {
        run(R"(mkfifo board/go; "$cli" record "${board[@]}" -D -1 --control fifo:ctl,ack /mnt/phases by-steps 2>said &
            await 'grep -q before said'; echo >board/go; await 'grep -q between said'
            echo enable >ctl; head -n 1 ack; echo >board/go; wait $!)");
        QVERIFY(hasFrame(m_shop->load(), "second_phase"));
        QVERIFY(!hasFrame(m_shop->load(), "first_phase"));
    }

    void endingKeepsWhatArrivedAndLeavesNothingThere_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<bool>("isLost");
        QTest::newRow("Ctrl-C twice") << "kill -INT $!; kill -INT $!" << false;
        QTest::newRow("dropped") << "pkill -KILL -P $! ssh" << true;
        // More commands than a pipe holds, so that perf answers some before the end of the input is seen.
        QTest::newRow("dropped with commands to answer")
            << R"sh(perf=$(pgrep -f '^[^ ]*perf .*/mnt/phases'); kill -STOP $perf; yes enable | head -n 25000 >ctl
                  shell=$(($(ps -o ppid= -p $perf))); session=$(($(ps -o ppid= -p $shell)))
                  await 'ps -o wchan:40= --ppid "$(pgrep -d, -P $shell)" | grep -q pipe_write'
                  pkill -KILL -P $! ssh; await '[ ! -e /proc/$session ]'; kill -CONT $perf)sh"
            << true;
    }

    void endingKeepsWhatArrivedAndLeavesNothingThere() {
        QFETCH(const QString, ending);
        QFETCH(const bool, isLost);
        const QString said = run(R"("$cli" record "${board[@]}" --control fifo:ctl,ack /mnt/phases threads 2>said &
            await '[ -e perf.data.partial ] && [ $(stat -c %s perf.data.partial) -gt 50000 ]'; )" +
                                 ending + "; wait $!; cat said");
        QCOMPARE(said.contains("connection to board was lost"), isLost);
        QVERIFY2(!said.contains("Terminated"), qPrintable(said));
        QVERIFY(m_shop->load().events()[EventId()].samples.size() > 50);
        QVERIFY2(hasFrame(m_shop->load(), "first_phase"), qPrintable(said));
        QCOMPARE(strays(), "");
    }

    void aDaemonThatTheProgramLeavesIsNeitherAwaitedNorEnded_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("record") << "record";
        QTest::newRow("stat") << "stat -e task-clock";
    }

    void aDaemonThatTheProgramLeavesIsNeitherAwaitedNorEnded() {
        QFETCH(const QString, command);
        const QString said =
            run(QString(R"sh("$cli" %1 "${board[@]}" sh -c 'sleep 50 & echo $! >pid; echo started; exit 3' 2>&1
            grep State /proc/$(cat board/pid)/status && kill $(cat board/pid) || true)sh")
                    .arg(command));
        for (const char* words : {"started", "status 3", "S (sleeping)", "still run"})
            QVERIFY2(said.contains(words), qPrintable(said));
    }

    void valuesOfVariablesStayOutOfTheRecording() {
        QCOMPARE(run(R"("$cli" record "${board[@]}" --env A=secret sh -c 'echo $A >seen'
                        cat board/seen; grep -ca secret perf.data || true)"),
                 "secret\n0\n");
    }

    void aKilledRecorderLeavesNothingThere() {
        run(R"sh("$cli" record "${board[@]}" sh -c 'trap "" TERM; (setsid /mnt/phases threads >tid &); sleep 100' &
            await '[ -s board/tid ]'; kill -9 $!)sh");
        QCOMPARE(strays(), "");
    }

    void topNamesWhatRunsThere() {
        run(R"("$cli" top "${board[@]}" -d 0.2 /mnt/phases threads >table & await 'grep -q second_phase table'; kill $!; wait $!)");
        QCOMPARE(strays(), "");
    }

    void eachWayOfNotGettingInSaysWhatToDo() {
        for (const auto& [host, advice] : {std::pair{"unknown", "verify the key"},
                                           {"stranger", "ssh-copy-id stranger"},
                                           {"-oProxyCommand=false", "Invalid host"},
                                           {"'board;true'", "Invalid host"}}) {
            const QString said = run(QString(R"(! "$cli" record --ssh-config config --ssh=%1 true 2>&1)").arg(host));
            QVERIFY2(said.contains(advice), qPrintable(said));
        }
    }
};

EMBER_TEST(RecordOverSshTest)

}  // namespace ember

#include "record_over_ssh_test.moc"
