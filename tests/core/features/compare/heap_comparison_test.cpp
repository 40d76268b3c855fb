#include "core/features/compare/compared_profile.h"
#include "core/features/compare/merge.h"
#include "core/formats/pprof/pprof_writer.h"
#include "tests/support/command_line.h"
#include "tests/support/heaptrack_text.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"
#include "tests/support/written.h"

#include <bit>
#include <random>

namespace ember {

class HeapComparisonTest : public QObject {
    Q_OBJECT

    using enum HeapMeasure;

    // So many blocks of 256 bytes leak, and one of 16 bytes is freed.
    static std::string leakingText(int blocks) {
        return heaptrackText("+ 0\n- 0\n" + QString("+ 1\n").repeated(blocks).toStdString());
    }
    static Recording leaking(int blocks) { return loadBytes(leakingText(blocks)); }

    // The leak as if it had been sampled.
    static Recording sampledLeak(std::uint64_t samples, Weight weightOfEach, Weight interval) {
        auto [measurements, names] = leaking(1).takeLayers();
        LabelsBuilder labels;
        labels.add(measurements.labels);
        const LabelSetId large =
            labels.set({labels.label({blockSizeLabel, std::to_string(std::bit_ceil(weightOfEach))})});
        measurements.labels = std::move(labels).finish();
        for (Event& event : measurements.events) {
            event.sampledEvery = interval;
            if (heapMeasureOf(event) == Leaked) {
                event.samples.weight = {samples * weightOfEach};
                event.samples.count = {samples};
                event.samples.labels = {weightOfEach > interval ? large : event.samples.labels.front()};
            }
        }
        return {std::move(measurements), std::move(names)};
    }

    static QString verdictOnLeaks(const Recording& before, const Recording& after, double gate) {
        const auto document = alignedDocument({{"after"}, {}, after}, {{"before"}, {}, before});
        const Profile profile(document, Filter{heapEventOf(after, Leaked)});
        return comparisonOf(profile)->verdict(gate).word();
    }

    static Recording repeated(const Recording& run) {
        Merger merger;
        for (int count = 0; count < 3; ++count)
            merger.addRun(run, {});
        return std::move(merger).finish();
    }

private slots:
    void anExactHeapHasNoNoiseAndNoAllowanceForTheMachine() {
        QCOMPARE(verdictOnLeaks(leaking(100), leaking(102), 0.01), "regression");
        QCOMPARE(verdictOnLeaks(leaking(100), leaking(102), 0.03), "unchanged");
        QCOMPARE(verdictOnLeaks(leaking(100), leaking(100), 0), "unchanged");
        QCOMPARE(verdictOnLeaks(leaking(100), leaking(97), 0.01), "improvement");
        QCOMPARE(verdictOnLeaks(repeated(leaking(100)), repeated(leaking(102)), 0.01), "regression");
        QCOMPARE(verdictOnLeaks(repeated(leaking(0)), repeated(leaking(0)), 0.01), "unchanged");
    }

    void aSampledHeapHasTheNoiseOfItsInterval() {
        constexpr Weight interval = 65536;
        const auto sampled = [](std::uint64_t samples) { return sampledLeak(samples, interval, interval); };
        QCOMPARE(verdictOnLeaks(sampled(100), sampled(120), 0.05), "inconclusive");
        QCOMPARE(verdictOnLeaks(sampled(10'000), sampled(12'000), 0.05), "regression");
        QCOMPARE(verdictOnLeaks(sampled(100'000), sampled(100'300), 0.05), "unchanged");
        QCOMPARE(verdictOnLeaks(leaking(100), sampled(1), 0.05), "inconclusive");
        QCOMPARE(
            verdictOnLeaks(sampledLeak(1, 100 * interval, interval), sampledLeak(1, 110 * interval, interval), 0.05),
            "regression");
    }

    void whatSamplingMayHaveMissedIsNoChange() {
        constexpr Weight interval = 4096;
        const auto sampled = [](std::uint64_t samples) { return sampledLeak(samples, interval, interval); };
        QCOMPARE(verdictOnLeaks(sampled(0), sampled(7), 0.05), "inconclusive");
        QCOMPARE(verdictOnLeaks(sampled(0), sampled(9), 0.05), "regression");
        QCOMPARE(verdictOnLeaks(sampled(0), leaking(5 * 16), 0.05), "inconclusive");
        QCOMPARE(verdictOnLeaks(sampled(0), leaking(7 * 16), 0.05), "regression");
        const auto oneBlock = [](Weight intervals) { return sampledLeak(1, intervals * interval, interval); };
        QCOMPARE(verdictOnLeaks(oneBlock(50), oneBlock(50), 0.05), "inconclusive");
        QCOMPARE(verdictOnLeaks(oneBlock(500), oneBlock(500), 0.05), "unchanged");
    }

    void ourProfileWithoutMappingsOrAllocationsHasNone() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop(R"(
            printf '#include <stdlib.h>\n#include <sys/mman.h>\nvoid* volatile p;\nint main(int n, char** words) {
                if (n > 1) { p = malloc(1000); p = mmap(0, 65536, 3, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); } }' > a.c
            gcc -g a.c
            $cli record --question memory --heap-interval 1 -o none ./a.out
            $cli record --question memory --heap-interval 1 -o some ./a.out leak)");
        writeFile(shop.path("heaptrack"), leakingText(1));
        const auto gate = [&](const QString& words) {
            return runCli(toQString(shop.path()), "diff --fail-above 5 --event " + words).status;
        };
        for (const QString event : {"mmap-peak", "mmap-allocated", "heap-leaked", "heap-allocations"}) {
            QCOMPARE(gate(event + " none some"), 3);
            QCOMPARE(gate(event + " some none"), 0);
            QCOMPARE(gate(event + " none none"), 0);
        }
        QCOMPARE(gate("mmap-peak heaptrack some"), 1);
    }

    void equalSampledHeapsSeldomFailTheGate() {
        std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): repeatable
        std::poisson_distribution<std::uint64_t> samples(40);
        int alarms = 0;
        for (int pair = 0; pair < 200; ++pair) {
            const Recording before = sampledLeak(samples(random), 4096, 4096);
            alarms += int(verdictOnLeaks(before, sampledLeak(samples(random), 4096, 4096), 0) == "regression");
        }
        QVERIFY(alarms <= 3);
    }

    void theGateTakesNoLeaksForAResultButNotNoAllocations() {
        const Workshop shop("true");
        writeFile(shop.path("empty"), heaptrackText(""));
        writeFile(shop.path("clean"), leakingText(0));
        writeFile(shop.path("leaky"), leakingText(1));
        const auto gate = [&](const QString& files) {
            return runCli(toQString(shop.path()), "diff --event heap-leaked --fail-above 5 " + files);
        };
        QCOMPARE(gate("clean leaky").status, 3);
        QCOMPARE(gate("leaky clean").status, 0);
        QCOMPARE(gate("leaky empty").status, 1);
        const Outcome same = gate("clean clean");
        QVERIFY2(same.status == 0 && same.errors.isEmpty(), qPrintable(same.errors));
    }

    void anEstimateStaysOneWhenMergedOrExported() {
        Merger merger;
        merger.add(leaking(1), "exact");
        merger.add(sampledLeak(2, 4096, 4096), "sampled");
        const Recording merged = std::move(merger).finish();
        const Profile profile(merged, {heapEventOf(merged, Leaked)});
        const Recording imported =
            loadBytes(written([&](QIODevice& out) { writePprof(profile, Measure::Period, out); }));
        QCOMPARE(heapTotalOf(imported, Leaked), 256U + 8192);
        QCOMPARE(imported.events()[EventId{}].sampledEvery, 4096U);
    }

    void pprofReadsTheExportAsAHeapProfile() {
        SKIP_UNLESS_INSTALLED("go");
        const Workshop shop("true");
        writeFile(shop.path("heap"), leakingText(3));
        for (const QString event : {"heap-leaked", "heap-growth"}) {
            const QString top = QString::fromStdString(
                shop.run("$cli export heap --event " + event + " -o " + event +
                         ".pb.gz; go tool pprof -top -inuse_space -symbolize=none " + event + ".pb.gz"));
            QVERIFY2(top.contains(QRegularExpression(R"(768B +100% +100% +768B +100% +keep)")), qPrintable(top));
        }
    }
};

EMBER_TEST(HeapComparisonTest)

}  // namespace ember

#include "heap_comparison_test.moc"
