#include "tests/support/builds_program.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"

namespace ember {

class PerfMapTest : public QObject {
    Q_OBJECT

    std::optional<BuildsShop> m_shop;

    // Its scripts have the map's path as `$map`.
    Recording after(const QString& script) const {
        m_shop->run("map=$(cat map-path); " + script);
        return m_shop->load();
    }

private slots:
    void init() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        m_shop.emplace("make_build unused app");
    }

    void cleanup() {
        if (m_shop)
            m_shop->run("rm -f $(cat map-path)");
    }

    void aMapFromBeforeTheProcessNamesNothing_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("with the recording's clock") << "-k mono";
        QTest::newRow("without") << "";
    }

    void aMapFromBeforeTheProcessNamesNothing() {
        QFETCH(const QString, options);
        m_shop->run("plain " + options + " ./app jit own");
        QVERIFY(hasFrame(m_shop->load(), "own"));
        QVERIFY(problemCodes(m_shop->load()).filter("jit").isEmpty());
        const Recording stale = after("touch -d '-1 day' $map");  // clocks may drift by 0.1% of the uptime
        QVERIFY(!hasFrame(stale, "own"));
        QVERIFY(problemCodes(stale).contains("jit-stale"));
        QVERIFY(!hasFrame(after("mv perf.data old; cp old perf.data"), "own"));
    }

    void aMapFromAfterTheProcessNamesNothingButACopyBesideTheRecordingDoes() {
        m_shop->run("plain ./app jit own");
        const Recording soon = after("touch -d '+20 seconds' $map");
        QVERIFY(hasFrame(soon, "own"));
        QVERIFY(problemCodes(soon).contains("jit-stale"));
        QVERIFY(!hasFrame(after("touch -d '+1 hour' $map"), "own"));
        QVERIFY(hasFrame(after("cp $map ."), "own"));
    }

    void ourRecordingKeepsItsOwnMap() {
        m_shop->run(R"("$cli" record ./app jit own)");
        QVERIFY(hasFrame(after("sed -i s/own/successor/ $map"), "own"));
    }

    void anotherHostsRecordingTakesNoMapFromThisOne() {
        m_shop->run("plain ./app jit own");
        const Pid pid = QString::fromStdString(m_shop->run("tr -dc 0-9 <map-path")).toInt();
        for (const QString& host : {QSysInfo::machineHostName(), QString("elsewhere")}) {
            PerfDataBuilder builder;
            builder.machine(host.toStdString(), QSysInfo::kernelVersion().toStdString(), "x86_64");
            builder.map({.path = "//anon", .start = 0x50000000, .pid = pid}).sample({.ip = 0x50000010, .pid = pid});
            QCOMPARE(hasFrame(loadBytes(builder.file()), "own"), host != "elsewhere");
        }
    }

    void onlyAnAddressWithSeveralNamesIsSaidToBeReused() {
        m_shop->run("plain ./app jit same same");
        QVERIFY(!problemCodes(m_shop->load()).contains("jit-reuse"));
        const Recording reused = after("rm $map; plain ./app jit first second");
        QVERIFY(problemCodes(reused).contains("jit-reuse"));
        QVERIFY(reused.anomalies().tally(Anomaly::ReusedJitCode) > reused.events()[EventId{}].samples.size() / 2);
    }
};

EMBER_TEST(PerfMapTest)

}  // namespace ember

#include "perf_map_test.moc"
