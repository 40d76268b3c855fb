#include "core/features/compare/compared_profile.h"
#include "core/features/compare/merge.h"
#include "core/formats/pprof/pprof_writer.h"
#include "tests/support/command_line.h"
#include "tests/support/heaptrack_text.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"
#include "tests/support/written.h"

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
        for (Event& event : measurements.events) {
            event.sampledEvery = interval;
            if (HeapEvent::of(event).value().measure == Leaked) {
                event.samples.weight = {samples * weightOfEach};
                event.samples.count = {samples};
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
        const QString top = QString::fromStdString(shop.run("$cli export heap --event heap-leaked -o heap.pb.gz; go "
                                                            "tool pprof -top -inuse_space -symbolize=none heap.pb.gz"));
        QVERIFY2(top.contains(QRegularExpression(R"(768B +100% +100% +768B +100% +keep)")), qPrintable(top));
    }
};

EMBER_TEST(HeapComparisonTest)

}  // namespace ember

#include "heap_comparison_test.moc"
