#include "core/query/sampling_error.h"

#include "core/features/functions/report.h"
#include "tests/support/heap_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

constexpr std::uint64_t samplingInterval = 4096;

Weight errorOfAll(const Profile& profile) {
    return errorOf(profile.event(), estimateOfAll(profile));
}

}  // namespace

class SamplingErrorTest : public QObject {
    Q_OBJECT

private slots:
    void theTruthIsWithinTheErrorInNinetyNineRunsOfAHundred_data() {
        QTest::addColumn<int>("blocks");
        QTest::addColumn<int>("smallest");
        QTest::addColumn<int>("largest");
        QTest::addColumn<bool>("isPlenty");
        QTest::newRow("small blocks") << 2000 << 100 << 700 << true;
        QTest::newRow("blocks near the interval") << 300 << 2000 << 12000 << true;
        QTest::newRow("blocks of several intervals") << 1000 << 8000 << 33000 << true;
        QTest::newRow("four samples") << 128 << 128 << 128 << false;
    }

    // Where samples are plenty, it must not be so by being needlessly wide.
    void theTruthIsWithinTheErrorInNinetyNineRunsOfAHundred() {
        QFETCH(const int, blocks);
        QFETCH(const int, smallest);
        QFETCH(const int, largest);
        QFETCH(const bool, isPlenty);
        constexpr unsigned runs = 400;
        std::map<HeapMeasure, std::pair<unsigned, unsigned>> withinErrorAndHalf;
        for (unsigned seed = 0; seed < runs; ++seed) {
            HeapBuilder heap(samplingInterval, seed);
            Weight bytes = 0;
            for (int block = 0; block < blocks; ++block) {
                const int size = smallest + (block * 7919 % (largest - smallest + 1));
                heap.at(block / 10).allocate("main;f", size);
                bytes += size;
            }
            const Recording recording = heap.build();
            for (const auto& [measure, truth] : {std::pair(HeapMeasure::Allocated, bytes),
                                                 {HeapMeasure::Leaked, bytes},
                                                 {HeapMeasure::Allocations, Weight(blocks)}}) {
                const Profile profile(recording, filterOf(recording, measure));
                const Weight miss = std::max(profile.costs().all(), truth) - std::min(profile.costs().all(), truth);
                withinErrorAndHalf[measure].first += miss <= errorOfAll(profile) ? 1 : 0;
                withinErrorAndHalf[measure].second += miss <= errorOfAll(profile) / 2 ? 1 : 0;
            }
        }
        for (const auto& [measure, within] : withinErrorAndHalf) {
            const QString result =
                QString("measure %1: %2 and %3").arg(raw(measure)).arg(within.first).arg(within.second);
            QVERIFY2(within.first >= runs * 975 / 1000,
                     qPrintable(result));  // three deviations of the simulation below 99%
            const bool mayHideTinyBlocks =
                measure == HeapMeasure::Allocations && std::cmp_greater(largest, samplingInterval);
            QVERIFY2(!isPlenty || mayHideTinyBlocks || within.second <= runs * 96 / 100, qPrintable(result));
        }
    }

    // Its peak is the highest of hundreds of estimates of the same size.
    void thePeakOfALongFlatHeapIsWithinItsError() {
        constexpr int alive = 200;
        constexpr Weight size = 2048;
        constexpr unsigned runs = 50;
        unsigned within = 0;
        for (unsigned seed = 0; seed < runs; ++seed) {
            HeapBuilder heap(samplingInterval, seed);
            for (int block = 0; block < 200 * alive; ++block) {
                if (block >= alive)
                    heap.at(block / alive).free(block - alive);
                heap.allocate("main;f", size);
            }
            const Recording recording = heap.build();
            const Profile profile(recording, filterOf(recording, HeapMeasure::Peak));
            within += profile.costs().all() - (alive * size) <= errorOfAll(profile) ? 1 : 0;
            QVERIFY(errorOfAll(profile) < alive * size * 2 / 3);
        }
        QVERIFY2(within >= runs - 1, qPrintable(QString::number(within)));
    }

    void smallBlocksThatWereMissedBesideALargeOneAreWithinTheError() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            HeapBuilder heap(samplingInterval, seed);
            heap.allocate("main;f", 1 << 20);
            for (int block = 0; block < 30; ++block)
                heap.allocate("main;f", 16);
            const Recording recording = heap.build();
            for (const auto& [measure, truth] :
                 {std::pair(HeapMeasure::Allocations, 31), {HeapMeasure::Allocated, (1 << 20) + 480}}) {
                const Profile profile(recording, filterOf(recording, measure));
                QVERIFY(std::abs(double(profile.costs().all()) - truth) <= double(errorOfAll(profile)));
            }
        }
    }

    void aBlockOfManyIntervalsAddsNoVariance() {
        HeapBuilder heap(samplingInterval);
        heap.allocate("main;table", 1 << 20);
        for (int block = 0; block < 1000; ++block)
            heap.allocate("main;nodes", 64);
        const Recording recording = heap.build();
        const Profile profile(recording, filterOf(recording, HeapMeasure::Allocated));
        const FunctionId nodes = functionNamed(recording, "nodes");
        QCOMPARE(varianceOf(profile, functionNamed(recording, "table")).self, 0U);
        QVERIFY(varianceOf(profile, nodes).self > 0);
        QCOMPARE(varianceOf(profile, functionNamed(recording, "main")).total, varianceOf(profile, nodes).self);

        const Variances& variances = *variancesOf(profile);
        const FlameNode leaf = variances.childOf(variances.root(), nodes, Direction::BottomUp);
        QCOMPARE(variances.childOf(leaf, functionNamed(recording, "main"), Direction::BottomUp).total,
                 varianceOf(profile, nodes).self);
    }

    void whatHasNoSampleIsNotKnownToBeNothing() {
        QCOMPARE(errorOf({.unit = Unit::Memory, .sampledEvery = 1000}, {}), 6636U);
        QCOMPARE(errorOf({.unit = Unit::Memory}, {}), 0U);
    }

    void onlyAnEstimateIsMarked() {
        for (const std::uint64_t interval : {std::uint64_t{0}, samplingInterval}) {
            HeapBuilder heap(interval);
            for (int block = 0; block < 1000; ++block)
                heap.allocate("main;nodes", 64);
            const Recording recording = heap.build();
            const Profile profile(recording, filterOf(recording, HeapMeasure::Allocated));
            const ColumnTable table = reportOf(profile, {}).table;
            QCOMPARE(table.text().contains("≈"), interval > 0);
            QCOMPARE(table.text().contains("±"), interval > 0);
            QCOMPARE(std::ranges::count(table.data().keys, "error"), interval > 0 ? 1 : 0);
        }
    }
};

EMBER_TEST(SamplingErrorTest)

}  // namespace ember

#include "sampling_error_test.moc"
