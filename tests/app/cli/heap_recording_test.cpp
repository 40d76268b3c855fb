#include "core/heap/heap_event.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr auto buildHeap = "gcc -O2 -g -pthread -o heap $programs/heap.c; ";
constexpr auto buildPlugin = "g++ -O2 -shared -fPIC $programs/plugin.cc ";
constexpr auto recordEvery = "$cli record --question memory --heap-interval 1 ";

// The weights of one event's stacks, which are chosen by a pattern.
class HeapStacks {
public:
    HeapStacks(const Workshop& shop, const QString& event)
        : m_lines(QString::fromStdString(shop.run("$cli export --format folded -o - --event " + event)).split('\n')) {}

    qint64 operator()(const QString& pattern) const {
        qint64 weight = 0;
        for (const QString& line : m_lines.filter(QRegularExpression(pattern)))
            weight += line.section(' ', -1).toLongLong();
        return weight;
    }

private:
    QStringList m_lines;
};

bool warnsOf(const Workshop& shop, const QString& code) {
    return shop.run("$cli info --format json").find(code.toStdString()) != std::string::npos;
}

}  // namespace

class HeapRecordingTest : public QObject {
    Q_OBJECT
private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void eachFunctionOfEachAllocatorCountsOnce_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("glibc") << "./prog throw";
        QTest::newRow("jemalloc") << "--env LD_PRELOAD=libjemalloc.so.2 ./prog throw";
        QTest::newRow("tcmalloc") << "--env LD_PRELOAD=libtcmalloc_minimal.so.4 ./prog throw";
        QTest::newRow("mimalloc") << "--env LD_PRELOAD=libmimalloc.so.2 ./prog";
    }

    void eachFunctionOfEachAllocatorCountsOnce() {
        QFETCH(const QString, command);
        const Workshop shop("g++ -O1 -g -o prog $programs/allocators.cc");
        const QString said = QString::fromStdString(shop.run(recordEvery + command + " 2>&1"));
        if (said.contains("cannot be preloaded"))
            QSKIP("The allocator is not installed.");
        QVERIFY2(!said.contains("Warning"), qPrintable(said));

        const HeapStacks allocated(shop, "heap-allocated");
        const std::map<QString, qint64> sizes{{"malloc", 1001},         {"calloc", 1002},         {"realloc", 1003},
                                              {"reallocarray", 1004},   {"aligned_alloc", 1024},  {"memalign", 1006},
                                              {"valloc", 1007},         {"posix_memalign", 1008}, {"new", 63},
                                              {"aligned_new", 63 * 256}};
        for (const auto& [function, size] : sizes)
            QCOMPARE(allocated(";_start;.*;main;by_" + function + ' '), size);
        QCOMPARE(allocated(";by_strdup"), 9);
        QCOMPARE(HeapStacks(shop, "heap-allocations")(";by_"), 23);
        const HeapStacks leaked(shop, "heap-leaked");
        QCOMPARE(leaked(";by_"), 0);
        QCOMPARE(leaked(";kept "), 777);
        QVERIFY(!HeapEvent(MemoryKind::Mapped, HeapMeasure::Allocated)
                     .in(shop.load()));  // the allocator's own mappings are the heap
    }

    void stacksThatTheLibraryFollowsByItselfStayApart() {
        const Workshop shop(QString(buildHeap) + recordEvery + "./heap churn 500000");
        const HeapStacks allocated(shop, "heap-allocated");
        QCOMPARE(allocated(";_start;.*;main;churn;left;make "), 50'000'000);
        QCOMPARE(allocated(";_start;.*;main;churn;right;make "), 150'000'000);
        QCOMPARE(HeapStacks(shop, "heap-temporary")(";churn;"), 1'000'000);
        QCOMPARE(HeapStacks(shop, "heap-peak")("."), 20'000'000);
        QVERIFY(std::stoi(shop.run("stat -c %s perf.data")) < 1'000'000);
        QVERIFY(std::stoi(shop.run("perf script -i perf.data -F event -G | grep -c heap-owner")) > 0);
    }

    // Each limit is six standard deviations.
    void sampledSumsAreUnbiased() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory ./heap churn 5000000");
        const auto isNear = [](qint64 estimate, double truth, double size) {
            return std::abs((double(estimate) / truth) - 1) < 6 * std::sqrt(32768 / size);
        };
        const HeapStacks allocated(shop, "heap-allocated");
        QVERIFY(isNear(allocated(";left;"), 5e8, 5e8));
        QVERIFY(isNear(allocated(";right;"), 15e8, 15e8));
        QVERIFY(isNear(HeapStacks(shop, "heap-allocations")(";left;"), 5e6, 5e8));
        const HeapStacks leaked(shop, "heap-leaked");
        QVERIFY(isNear(leaked(";leak "), 2e7, 2e7));
        QCOMPARE(leaked(";churn;"), 0);
        const Recording recording = shop.load();
        QCOMPARE(recording.events()[*heapAllocated.in(recording)].sampledEvery, 32768U);
    }

    // By their own size, one in 3,277 would be sampled. The limit is six standard deviations.
    void tinyBlocksAreCountedWell() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory ./heap threads");
        QVERIFY(std::abs(HeapStacks(shop, "heap-allocations")(";trade ") - 800'000) < 43'000);
    }

    void blocksMayBeFreedByAnotherThread() {
        const Workshop shop(QString(buildHeap) + recordEvery + "./heap threads");
        QCOMPARE(HeapStacks(shop, "heap-allocated")(";start_thread;trade "), 400'000 * 50);
        QCOMPARE(HeapStacks(shop, "heap-leaked")(";trade "), 64 * 40);

        shop.run("$cli record --question memory --heap-interval 2 ./heap threads");
        QCOMPARE(HeapStacks(shop, "heap-leaked")(";trade "), 64 * 40);
    }

    void eachProcessHasAHeapUntilItEndsOrRunsAnotherProgram() {
        const Workshop shop(QString(buildHeap) + recordEvery + "./heap family");
        const HeapStacks leaked(shop, "heap-leaked");
        QCOMPARE(leaked(";main;family;in_parent;"), 1'000'000);
        QCOMPARE(leaked(";main;family;in_child;"), 2'000'000);
        QCOMPARE(leaked(";main;after_exec;"), 3'000'000);
        QCOMPARE(HeapStacks(shop, "heap-peak")(";leak "), 4'000'000);
        QVERIFY(!warnsOf(shop, "unfollowed-heap"));
    }

    void aPluginAtTheAddressOfAnUnloadedOneHasItsOwnStacks() {
        const Workshop shop(QString(buildHeap) + buildPlugin + "-DNAME=first -DSIZE=11 -o first.so; " + buildPlugin +
                            "-DNAME=other -DSIZE=1300 -o other.so; " + recordEvery +
                            "./heap plugins ./first.so ./other.so");
        const HeapStacks leaked(shop, "heap-leaked");
        QCOMPARE(leaked(";main;plugins;run;first "), 33);
        QCOMPARE(leaked(";main;plugins;run;other "), 3900);
    }

    void aPluginKeepsItsOwnOperatorNew() {
        const Workshop shop(QString(buildHeap) + buildPlugin + "-DNAME=own -DSIZE=8 -DOWN_NEW -o own.so");
        QCOMPARE(shop.run("$cli record --question memory ./heap plugins ./own.so"), "own\nown\nown\n");
    }

    // With the gap that they inherit, either all would be sampled, or none. The limit is five standard deviations.
    void forkedChildrenAreSampledIndependently() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory ./heap siblings");
        QVERIFY(std::abs(HeapStacks(shop, "heap-leaked")(";siblings;") - 3'200'000) < 1'620'000);
    }

    void callsThatFailDoNotFillTheChannel() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory ./heap failures");
        QCOMPARE(HeapStacks(shop, "heap-leaked")(";failures;"), 5'000'000);
    }

    void aSandboxNeedNotAllowReadingProcesses() {
        const Workshop shop(QString(buildHeap) + recordEvery + "./heap sandboxed");
        QCOMPARE(HeapStacks(shop, "heap-leaked")(";start_thread;trade "), 64 * 40);
    }

    void mappingsAreApartFromTheHeap() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory ./heap mappings");
        const HeapStacks leaked(shop, "mmap-leaked");
        QCOMPARE(leaked(";punctured;"), 7 << 16);
        QCOMPARE(leaked(";moved"), 20 << 16);
        QCOMPARE(leaked(";reserved"), 0);
        QCOMPARE(HeapStacks(shop, "heap-allocated")("."), 0);
    }

    void deepStacksHandlersAndCoroutinesKeepTheirCallers() {
        const HeapStacks leaked(Workshop(QString(buildHeap) + recordEvery + "./heap odd-stacks"), "heap-leaked");
        QCOMPARE(leaked(";main;odd_stacks;(descend;){201}leak "), 3000);
        QCOMPARE(leaked(";main;odd_stacks;.*;in_handler;leak "), 5000);
        QCOMPARE(leaked(";in_coroutine;leak "), 7000);
    }

    void aSanitizersAllocatorIsOneMore() {
        for (const QString sanitizer : {"address", "thread"}) {
            const Workshop shop("gcc -O1 -fsanitize=" + sanitizer + " -o heap $programs/heap.c; " + recordEvery +
                                "./heap churn 10");
            QCOMPARE(HeapStacks(shop, "heap-allocated")(";main;churn;"), 4000);
        }
    }

    void theTotalsThatTheRecorderPrintsAreThoseOfItsFile() {
        const Workshop shop(R"(cat >a.c <<'END'
#include <stdlib.h>
void* volatile kept;
int main(void) { kept = malloc(100); free(kept = malloc(700)); free(kept = malloc(50)); }
END
gcc -o prog a.c)");
        const QString said = QString::fromStdString(shop.run(QString(recordEvery) + "./prog 2>&1"));
        QVERIFY2(said.contains("peak 800 bytes, never freed 100 bytes, allocated 850 bytes, allocations 3."),
                 qPrintable(said));
        QCOMPARE(HeapStacks(shop, "heap-peak")(";main "), 800);
    }

    void stacksAreWholeWithoutAnyCpuSample() {
        const Workshop shop(R"(echo 'void *malloc(), *volatile kept; int main() { kept = malloc(77); }' >a.c
            gcc -O2 -w -o prog a.c; )" +
                            QString(recordEvery) + "-c 1000000000 ./prog");
        QCOMPARE(HeapStacks(shop, "heap-leaked")(R"(^[^[]*;main )"), 77);
    }

    void aProgramThatAllocatesNothingHasEmptyEvents() {
        const Recording recording = Workshop(QString(recordEvery) + "true").load();
        const std::optional<EventId> leaked = HeapEvent{MemoryKind::Heap, HeapMeasure::Leaked}.in(recording);
        QVERIFY(leaked && recording.events()[*leaked].samples.size() == 0);
    }

    void aProgramThatIsKilledKeepsItsProfile() {
        const Workshop shop(QString(buildHeap) + recordEvery + "./heap crash");
        QCOMPARE(HeapStacks(shop, "heap-leaked")(";main;leak "), 12'340);
    }

    void aProgramOutlastsAStalledRecorderAndTheLossIsSaid() {
        const Workshop shop(QString(buildHeap) + "mkfifo cue; " + recordEvery +
                            "./heap on-cue & await 'test -e waiting'; "
                            "kill -STOP $!; : >cue; await 'test -e done'; kill -CONT $!; : >cue; wait");
        QVERIFY(warnsOf(shop, "lost-allocations"));
    }

    void aProgramRunsAsBeforeWithoutARecorder() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory env >environment");
        QCOMPARE(shop.run("env $(grep '^LD_PRELOAD=\\|^EMBERSCOPE_HEAP=' environment) ./heap threads 2>&1 && echo ran"),
                 "ran\n");
    }

    void whatIsAllocatedDuringAPauseIsLeftOut() {
        const Workshop shop(
            QString(buildHeap) + "mkfifo ctl ack; " + recordEvery +
            "-D -1 --control fifo:ctl,ack sh -c './heap crash; echo enable >ctl; read _ <ack; ./heap after-exec'");
        const HeapStacks leaked(shop, "heap-leaked");
        QCOMPARE(leaked(";main;leak "), 0);
        QCOMPARE(leaked(";after_exec;"), 3'000'000);
    }

    void whatCannotBeRecordedIsSaidBeforeTheRun_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        const QString build = "echo 'int main() {}' >p.c; gcc -o prog p.c ";
        const QString record = "; $cli record --question memory ";
        QTest::newRow("static") << build + "-static" + record + "./prog" << "linked statically";
        QTest::newRow("built in") << "echo 'void *je_malloc() { return 0; }' >j.c; " + build + "j.c" + record + "./prog"
                                  << "allocator built in";
        QTest::newRow("running") << "true" + record + "-p $$" << "that Emberscope launches";
        QTest::newRow("flight recorder") << "true" + record + "--last 1 true" << "whole run";
        QTest::newRow("perf") << "true" + record + "--recorder perf true" << "built-in recorder";
        QTest::newRow("another question") << "$cli record --heap-interval 1 true" << "requires --question memory";
    }

    void whatCannotBeRecordedIsSaidBeforeTheRun() {
        QFETCH(const QString, script);
        QFETCH(const QString, cause);
        const QString said = QString::fromStdString(Workshop("").run(script + " 2>&1 || true"));
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void aChildThatCannotBeFollowedIsCounted() {
        const Workshop shop(QString(buildHeap) + "$cli record --question memory env -i ./heap after-exec");
        QCOMPARE(shop.load().anomalies().tally(Anomaly::UnfollowedHeaps), 1U);
        QVERIFY(warnsOf(shop, "unfollowed-heap"));
    }
};

EMBER_TEST(HeapRecordingTest)

}  // namespace ember

#include "heap_recording_test.moc"
