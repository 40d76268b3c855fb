#include "core/query/filter/memory_curve.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class ResidentSetTest : public QObject {
    Q_OBJECT

    static constexpr auto buildResident = "gcc -O1 -g -o resident $programs/resident.c; ";
    static constexpr double mebibyte = 1 << 20;

    static double peakIn(const Workshop& shop, const QString& file) {
        return std::stod(
            shop.run("$cli info " + file + R"( --format json | grep -oP '"peak_resident_bytes": *\K\d+')"));
    }

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void aSpikeIsThePeakThatTheKernelSaw_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("our recorder") << "";
        QTest::newRow("perf's stream") << "--recorder perf";
        QTest::newRow("perf's own file") << "--recorder perf -g";
        QTest::newRow("flight recorder") << "--last 60";
    }

    void aSpikeIsThePeakThatTheKernelSaw() {
        QFETCH(const QString, options);
        const Workshop shop(buildResident + ("$cli record -o perf.data " + options) + " -- sh -c './resident > peak'");
        const double peak = peakIn(shop, "perf.data");
        QVERIFY2(std::abs(peak - std::stod(shop.run("cat peak"))) < 4 * mebibyte, qPrintable(QString::number(peak)));

        const Recording recording = shop.load();
        const auto late =
            double(residentOverTime(recording).bytesAt(recording.timeSpan().value_or(TimeSpan()).length() * 9 / 10));
        QVERIFY2(late > 16 * mebibyte && late < 24 * mebibyte, qPrintable(QString::number(late)));
        QVERIFY(!recording.origin().mayHaveUnmarkedPauses);
        QCOMPARE(shop.run("perf script -i perf.data -F comm -G 2>&1 | grep -ciE 'order|fail|invalid' || true"), "0\n");
        shop.run("$cli export perf.data -o saved.ember");
        QCOMPARE(peakIn(shop, "saved.ember"), peak);
    }

    void anAttachedProcessIsNotBlamedForAnEarlierPeak() {
        const Workshop shop(R"(python3 -c 'bytearray(b"x") * (200 << 20); open("ready", "w")
while True: pass' > /dev/null 2>&1 &
            pid=$!; trap "kill $pid" EXIT; await 'test -e ready'
            $cli record -p $pid --duration 0.5; awk '/VmRSS/ { print $2 * 1024 }' /proc/$pid/status > now)");
        QVERIFY(std::abs(peakIn(shop, "perf.data") - std::stod(shop.run("cat now"))) < mebibyte);
    }
};

EMBER_TEST(ResidentSetTest)

}  // namespace ember

#include "resident_set_test.moc"
