#include "core/statistics/estimate.h"
#include "tests/support/test.h"

#include <random>

namespace ember {

class EstimateTest : public QObject {
    Q_OBJECT

private slots:
    // Student's data on hours of sleep, with the intervals that R's `t.test(extra ~ group, sleep)` documents.
    void intervalsAreThoseOfTheTextbook() {
        const std::array before{0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0};
        const std::array after{1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4};
        const Interval paired = ChangeEstimate::ofPairs(before, after, 0.05).difference();
        QCOMPARE(QString::asprintf("%.4f %.4f", paired.low, paired.high), "0.7001 2.4599");
        // R has -0.205 to 3.365, since it does not round 17.8 degrees of freedom down.
        const Interval welch = ChangeEstimate::ofRuns(Mean::of(before), Mean::of(after), 0.05).difference();
        QCOMPARE(QString::asprintf("%.2f %.2f", welch.low, welch.high), "-0.21 3.37");
    }

    void intervalsCoverTheTruthAsOftenAsTheyClaim_data() {
        QTest::addColumn<int>("runsBefore");
        QTest::addColumn<int>("runsAfter");
        QTest::addColumn<double>("factor");
        QTest::addColumn<bool>("isPaired");
        QTest::newRow("few runs") << 5 << 5 << 1.0 << false;
        QTest::newRow("many runs") << 40 << 40 << 1.1 << false;
        QTest::newRow("unequal") << 20 << 5 << 3.0 << false;
        QTest::newRow("one against many") << 12 << 1 << 1.0 << false;
        QTest::newRow("few pairs") << 4 << 4 << 1.1 << true;
        QTest::newRow("many pairs") << 30 << 30 << 0.5 << true;
    }
    void intervalsCoverTheTruthAsOftenAsTheyClaim() {
        const QFETCH(int, runsBefore);
        const QFETCH(int, runsAfter);
        const QFETCH(double, factor);
        const QFETCH(bool, isPaired);
        constexpr int experiments = 4000;
        std::mt19937 random(runsBefore);
        std::lognormal_distribution noise(0.0, 0.1);
        int misses = 0;
        for (int experiment = 0; experiment < experiments; ++experiment) {
            std::vector<double> before;
            std::vector<double> after;
            for (int run = 0; run < runsBefore; ++run) {
                const double machine = isPaired ? noise(random) * noise(random) : 1;
                before.push_back(machine * noise(random));
                after.push_back(machine * noise(random) * factor);
            }
            after.resize(runsAfter);
            const auto [low, high] = (isPaired ? ChangeEstimate::ofPairs(before, after, 0.05)
                                               : ChangeEstimate::ofRuns(Mean::of(before), Mean::of(after), 0.05))
                                         .growth();
            misses += int(factor - 1 < low || factor - 1 > high);
        }
        const double percent = 100.0 * misses / experiments;
        QVERIFY2(percent > 2.5 && percent < 6.2, qPrintable(QString::number(percent)));
    }

    void aBaselineThatMayBeZeroBoundsNoGrowth() {
        const Interval growth = ChangeEstimate::ofKnownNoise({1, 4}, {100, 4}, 0.05).growth();
        QVERIFY(growth.low > 10 && std::isinf(growth.high));
    }

    void halfTheMarginTakesAboutFourTimesTheRuns() {
        const int runs = runsToNarrow(100, 0.04, 0.02, 0.01);
        QVERIFY2(runs > 380 && runs < 440, qPrintable(QString::number(runs)));
    }
};

EMBER_TEST(EstimateTest)

}  // namespace ember

#include "estimate_test.moc"
