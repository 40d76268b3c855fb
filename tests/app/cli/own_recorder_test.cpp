#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr auto buildDeep = "gcc -O1 -g -fomit-frame-pointer -o deep $programs/deep.c; ";
constexpr auto ownCache = "export HOME=$PWD XDG_CACHE_HOME=$PWD/cache; ";
constexpr auto printLost = R"($cli info --format json | grep -oP '"lost": *\K[0-9]+')";

// The weight of the stacks that match.
double weightOf(const Recording& recording, const QString& pattern) {
    double weight = 0;
    for (const QString& line : foldedOf(recording).filter(QRegularExpression(pattern)))
        weight += line.section(' ', -1).toDouble();
    return weight;
}

double numberFrom(const Workshop& shop, const QString& script) {
    return std::stod(shop.run(script));
}

}  // namespace

// What recording with perf_event_open, and unwinding meanwhile, gives.
class OwnRecorderTest : public QObject {
    Q_OBJECT
private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void itNeedsNoPerfAndPerfReadsItsFile_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("plain") << "";
        QTest::newRow("compressed") << "-z";
    }

    void itNeedsNoPerfAndPerfReadsItsFile() {
        QFETCH(const QString, options);
        const Workshop shop("build; mkdir bin; ln -s /usr/bin/* bin; rm bin/perf*; PATH=$PWD/bin $cli record " +
                            options + " ./prog");
        const double samples = numberFrom(shop, "$cli script | grep -c '^prog '");
        QVERIFY(samples > 20);
        QCOMPARE(numberFrom(shop, "perf script -i perf.data -F comm -G | grep -c prog"), samples);
        QVERIFY(numberFrom(shop, "perf script -i perf.data -F ip,sym | grep -c ' main$'") > samples * 0.8);
        QVERIFY(numberFrom(shop, "stat -c %s perf.data") < 20'000 + (samples * 1000));
    }

    void noStackCopyReachesTheDiskUnlessItIsAskedFor() {
        const Workshop shop("gcc -o prog $programs/secret.c");
        const QString count = " ./prog; grep -ac hunter2 perf.data || true";
        for (const QString recorder : {"own", "perf"})
            QCOMPARE(shop.run("TOKEN=hunter2 $cli record --recorder " + recorder + count), "0\n");
        QVERIFY(numberFrom(shop, "TOKEN=hunter2 $cli record --call-graph dwarf" + count) > 0);
    }

    void aPasswordAmongTheArgumentsIsNotStored() {
        for (const QString recorder : {"own", "perf"})
            QCOMPARE(Workshop("phases").run("$cli record --recorder " + recorder +
                                            " ./phases once --password hunter2; "
                                            "grep -ac hunter2 perf.data || $cli info | grep -c 'once --password [*]'"),
                     "0\n1\n");
    }

    void aProgramThatLosesItsEventsRunsToItsEnd() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop("cp /usr/bin/sleep nap; chown 65534 nap; chmod u+s nap");
        const std::string said = shop.run("SECONDS=0; $cli record ./nap 2 2>&1; ((SECONDS >= 2))");
        QVERIFY2(said.find("stopped recording the program") != std::string::npos, said.c_str());
    }

    void stacksAreWholePastTheLargestCopy() {
        const Workshop shop(QString(buildDeep) + "$cli record ./deep 250");
        const Recording recording = shop.load();
        QVERIFY(weightOf(recording, ";main;(left|right);(descend;){51}\\1_leaf") > weightOf(recording, "_leaf") / 2);
        QCOMPARE(weightOf(recording, ";left;.*right_leaf|;right;.*left_leaf"), 0);
        QVERIFY(numberFrom(shop, R"($cli script --format json | grep -o '"joined": *[1-9]' | wc -l)") > 0);
    }

    void callersThatChangeQuicklyAreNotGuessed() {
        const Recording recording = Workshop(QString(buildDeep) + "$cli record ./deep 0.3").load();
        QVERIFY(weightOf(recording, "_leaf") > 0);
        QCOMPARE(weightOf(recording, ";left;.*right_leaf|;right;.*left_leaf"), 0);
    }

    void anEventThatOnlyPerfKnowsIsRecordedByPerfAndThatIsSaid() {
        const Workshop shop("build");
        const std::string said = shop.run("$cli record --perf-arg=--raw-samples ./prog 2>&1");
        QVERIFY2(said.find("Using perf as the recorder") != std::string::npos, said.c_str());
        QVERIFY(hasFrame(shop.load(), "main"));
        QVERIFY(
            shop.run("! $cli record --recorder own --perf-arg=--raw-samples ./prog 2>&1").find("perf is required") !=
            std::string::npos);
    }

    void aProgramThatIsDeletedAtOnceKeepsItsNames() {
        const Workshop shop(QString(ownCache) + "build; $cli record sh -c './prog; rm prog'");
        QVERIFY(numberFrom(shop, QString(ownCache) + "$cli export --format folded -o - | grep -c ';main;'") > 0);
    }

    void aProgramWithoutABuildIdKeepsItsNames_data() {
        QTest::addColumn<QString>("script");
        QTest::newRow("deleted at once") << "$cli record sh -c './prog once; rm prog'";
        QTest::newRow("overwritten later") << "$cli record ./prog once; cat /usr/bin/true >prog";
    }

    void aProgramWithoutABuildIdKeepsItsNames() {
        QFETCH(const QString, script);
        const Workshop shop(QString(ownCache) + "phases; objcopy -R .note.gnu.build-id phases prog; " + script);
        const QString count =
            "$cli cache --clear >/dev/null; $cli export --format folded -o - | grep -c ';first_phase'";
        QVERIFY(numberFrom(shop, ownCache + count) > 0);
    }

    void processesOfOneNameAreToldApartByTheirArguments() {
        const Workshop shop("phases; $cli record sh -c './phases once a.c & ./phases once b.c; wait'");
        const QString rows = QString::fromStdString(shop.run("$cli report --by process"));
        QVERIFY2(rows.contains(QRegularExpression("phases.*a\\.c")) &&
                     rows.contains(QRegularExpression("phases.*b\\.c")),
                 qPrintable(rows));
    }

    void attachingFollowsNewThreadsAfterTheMainOneHasEnded() {
        const Workshop shop(R"(cat >a.c <<'END'
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>
void* late(void* none) { for (volatile int i = 0; i < 30000000; ++i); return none; }
void* start(void* none) { for (pthread_t t;; pthread_join(t, 0)) pthread_create(&t, 0, late, none); }
int main(void) { pthread_t t; alarm(200); pthread_create(&t, 0, start, 0); pthread_exit(0); }
END
gcc -pthread -o prog a.c; ./prog >/dev/null 2>&1 & trap "kill $!" EXIT
await "grep -q zombie /proc/$!/status"; $cli record -p $! --duration 1)");
        QVERIFY(hottestStack(shop.load()).endsWith("start_thread;late"));
        QVERIFY(shop.load().threads().size() > 3);
    }

    void theWaitsOfADeadlockHaveTheirLengthAndPlace_data() {
        QTest::addColumn<QString>("recording");
        QTest::newRow("launched") << "$record --duration 1.2 ./prog";
        QTest::newRow("attached") << "hang; $record --duration 1 -p $!";
        QTest::newRow("without children") << "hang; $record -i --duration 1 -p $!";
        QTest::newRow("delayed") << "hang; $record -D 500 --duration 1 -p $!";
        QTest::newRow("flight recorder") << "hang; $record --last 1 --duration 3 -p $!";
    }

    void theWaitsOfADeadlockHaveTheirLengthAndPlace() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        QFETCH(const QString, recording);
        const Workshop shop(R"(gcc -O1 -g -pthread -o prog $programs/deadlock.c; record="$cli record --question waiting"
            hang() { ./prog >/dev/null 2>&1 & trap "kill $!" EXIT; await '[ -e started ]'; sleep 0.2; }
            )" + recording);
        const QStringList stacks =
            QString::fromStdString(shop.run("$cli export --event off-cpu --format folded -o -")).split('\n');
        double seconds = 0;
        for (const QString& line : stacks.filter(QRegularExpression(R"(;transfer;.*mutex_lock.*\[sleeping\])")))
            seconds += line.section(' ', -1).toDouble() / 1e9;
        QVERIFY2(seconds > 1.6 && seconds < 2.8, qPrintable(stacks.join('\n')));
        const QString said =
            QString::fromStdString(shop.run("$cli waits 2>&1; $cli export -o flame.svg 2>&1; $cli info 2>&1"));
        QVERIFY2(!said.contains(QRegularExpression("state is unknown|unwind tables|has no samples|found-")),
                 qPrintable(said));
    }

    void aProcessThatTakesAnEndedThreadsIdIsNotRead() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(R"(cat >a.c <<'END'
#include <pthread.h>
#include <unistd.h>
void* replace(void* none) { execlp("sleep", "sleep", "100", none); }
int main(void) { pthread_t thread; pthread_create(&thread, 0, replace, 0); pause(); }
END
gcc -pthread -o prog a.c; cat >job <<'END'
$1 record --question waiting --duration 2 ./prog & recorder=$!
until program=$(pgrep -f '^sleep 100'); do :; done
echo $program >/proc/sys/kernel/ns_last_pid; sleep 50 & wait $recorder
END
unshare --pid --fork --mount-proc sh job $cli)");
        QCOMPARE(shop.run("perf script -i perf.data -F pid,event | grep found-sleeping | sort -u | wc -l"), "1\n");
    }

    void aProgramThatIsRewrittenInPlaceDoesNotLendItsNamesSilently() {
        const Workshop shop(QString(ownCache) + R"(phases; objcopy -R .note.gnu.build-id phases one
            objcopy --redefine-sym first_phase=other_phase one two; touch -r one two
            $cli record sh -c 'cp -p one prog; ./prog once; cp -p two prog; ./prog once')");
        const std::string said = shop.run(QString(ownCache) + "$cli doctor perf.data --format json || true");
        QVERIFY2(said.find("binary-changed") != std::string::npos, said.c_str());
    }

    void aKilledRecorderLeavesASoundFile() {
        const Workshop shop(R"(phases; $cli record ./phases threads >/dev/null & pid=$!
            await '$cli export perf.data.partial --format folded -o - 2>/dev/null | grep -q cbrt'
            kill -9 $pid; wait $pid || cp perf.data.partial perf.data)");
        QVERIFY(hasFrame(shop.load(), "cbrt"));
    }

    void aCopyThatWasCutShortKeepsItsEarlierSamples() {
        for (const QString options : {"", "-z"}) {
            const Workshop shop("phases; $cli record -o whole.data " + options + R"( --duration 1 ./phases threads
                head -c $(($(stat -c %s whole.data) * 8 / 10)) whole.data >perf.data)");
            const Recording recording = shop.load();
            QVERIFY(hasFrame(recording, "first_phase"));
            QVERIFY(recording.anomalies().tally(Anomaly::Truncated) > 0);
        }
    }

    void aSnapshotHasOnlyTheLastSecondsAndRecordingGoesOn() {
        const Workshop shop(R"(phases; cat >job <<'END'
cp phases early; ./early once; ./phases threads >/dev/null &
sleep 3; echo snapshot >ctl; read _ <ack; kill $!; cp phases late; ./late once
END
$cli record --last 1 --control fifo:ctl,ack sh job; mv perf-*.data snapshot.data)");
        const QString names = " --format folded -o - | cut -d ';' -f 1 | grep -x 'early\\|phases\\|late' | sort -u";
        QCOMPARE(shop.run("$cli export snapshot.data" + names), "phases\n");
        QVERIFY(shop.run("$cli export perf.data" + names).starts_with("late\n"));
    }

    void eachHitOfABusyTracepointIsKeptOrCountedAsLost() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const auto record = [](int hits, const QString& options = {}) {
            const Workshop shop(QString("$cli record %1 -e syscalls:sys_enter_write ").arg(options) +
                                QString("dd if=/dev/zero of=/dev/null bs=1 count=%1 status=none").arg(hits));
            const double kept = numberFrom(shop, "$cli script | grep -c sys_enter_write");
            return std::pair(kept, numberFrom(shop, printLost));
        };
        QCOMPARE(record(5000), std::pair(5000.0, 0.0));  // so many fit the ring, however late it is read
        for (const QString options : {"", "-m 8"}) {
            const auto [kept, lost] = record(100'000, options);
            QVERIFY(kept > 0);
            QCOMPARE(kept + lost, 100'000);
        }
    }

    void onlyTheProgramsOwnSamplesCountAsLost() {
        const auto stoppedDuring = [](const QString& work, const QString& options = {}) {
            return Workshop(QString(R"(while :; do :; done >/dev/null 2>&1 & trap "kill $!" EXIT
                $cli record -m 64 %2 bash -c 'recorder=$(pgrep -nf "^[^ ]*cli record -m 64")
                    kill -STOP $recorder; %1; kill -CONT $recorder')")
                                .arg(work, options));
        };
        QVERIFY(numberFrom(stoppedDuring("sleep 1"), printLost) < 50);
        QVERIFY(numberFrom(stoppedDuring("timeout 1 cat /dev/urandom >/dev/null", "--all-user -g"), printLost) < 250);
        // The limit is charged in whole ticks, so on a busy machine the loop gets less than its second.
        const Workshop shop =
            stoppedDuring(R"(TIMEFORMAT="%U %S"; { time { (ulimit -t 1; while :; do :; done); }; } 2>seconds)");
        const double due = numberFrom(shop, "tail -n 1 seconds | awk '{ print 999 * ($1 + $2) }'");
        const double lost = numberFrom(shop, printLost);
        QVERIFY2(due > 200 && std::abs(lost - due) < 0.15 * due, qPrintable(QString("%1 of %2").arg(lost).arg(due)));
    }

    void lostMappingsAreNotCountedAsSamples() {
        const Workshop shop(R"($cli record -g -F 10 bash -c 'recorder=$(pgrep -nf "^[^ ]*cli record -g -F 10")
            kill -STOP $recorder; for i in {1..600}; do /bin/true; done; kill -CONT $recorder; sleep 0.3; /bin/true')");
        QCOMPARE(numberFrom(shop, printLost), 0);
        QCOMPARE(
            shop.run("$cli export -o p.ember; ($cli doctor p.ember --format json || true) | grep -c lost-mappings"),
            "1\n");
    }

    void clearingTheCacheSparesWhatPerfsOwnRecordingNeeds() {
        const Workshop shop(QString(ownCache) + R"(phases; $cli record -o ours.data ./phases once
            perf record -o perf.data -e cpu-clock ./phases once; rm phases ours.data; $cli cache --clear)");
        QVERIFY(numberFrom(shop, QString(ownCache) + "perf script -i perf.data | grep -c first_phase") > 0);
    }

    void theCacheDropsOnlyWhatNoRecordingNeeds() {
        const Workshop shop(QString(ownCache) + R"(
            build; $cli record -o gone.data ./prog; rm prog gone.data
            phases; $cli record ./phases once; rm phases)");
        const QString kept = "find cache .debug -type f -name elf -links 2 | wc -l";
        QCOMPARE(numberFrom(shop, kept), 4);
        const QString named = "; $cli export --format folded -o - | grep -c first_phase || true";
        QVERIFY(numberFrom(shop, ownCache + QString("$cli cache --clear >/dev/null") + named) > 0);
        QVERIFY(numberFrom(shop, kept) < 4);
        QCOMPARE(numberFrom(shop, ownCache + QString("$cli cache --clear-all >/dev/null") + named), 0);
    }
};

EMBER_TEST(OwnRecorderTest)

}  // namespace ember

#include "own_recorder_test.moc"
