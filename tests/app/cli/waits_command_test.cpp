#include "tests/support/command_line.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ember {
namespace {

constexpr qint64 ms = 1'000'000;
constexpr std::uint16_t in = 0;
constexpr std::uint16_t out = 1U << 13U;
constexpr std::uint16_t preempted = 3U << 13U;

// It runs for 2 ms, sleeps for 10, runs for 2, is preempted for 3 and runs for 3.
std::string sleepsAndIsPreempted() {
    PerfDataBuilder builder;
    builder.event({.name = "cpu-clock", .type = EventType::Software}).name(100, 100, "prog").map({"/a", 0x1000});
    const auto sampleAt = [&](Nanoseconds time, std::uint64_t ip) {
        builder.sample({.ip = ip, .time = time * ms, .period = ms});
    };
    const auto switchAt = [&](Nanoseconds time, std::uint16_t misc) {
        builder.kernelRecord(RecordType::Switch, misc, "", time * ms);
    };
    sampleAt(100, 0x1010);
    sampleAt(101, 0x1010);
    switchAt(102, out);
    switchAt(112, in);
    switchAt(114, preempted);
    switchAt(117, in);
    sampleAt(118, 0x1020);
    switchAt(120, out);
    return builder.file();
}

QString valuesOf(const QJsonValue& row, const QString& keys) {
    QStringList values;
    for (const QString& key : keys.split(' '))
        values << (row[key].isNull() ? "null" : row[key].toVariant().toString());
    return values.join(' ');
}

QString codesOf(const QJsonValue& answer) {
    QStringList codes;
    for (const QJsonValue note : answer["notes"].toArray())
        codes << note["code"].toString();
    return codes.join(' ');
}

}  // namespace

class WaitsCommandTest : public QObject {
    Q_OBJECT

    void store(std::string_view bytes) const { writeFile(toPath(m_folder.filePath("perf.data")), bytes); }
    Outcome run(const QString& words) const { return runCli(m_folder.path(), words); }
    QJsonValue json(const QString& words) const {
        return QJsonDocument::fromJson(run(words + " --format json").out).object();
    }

    QTemporaryDir m_folder;

private slots:
    void statesSwitchesAndLatenciesAreExact() {
        store(sleepsAndIsPreempted());
        const QJsonValue answer = json("waits");
        const QJsonValue thread = answer["threads"][0];
        QCOMPARE(valuesOf(thread, "tid name running_ns blocked_ns runnable_ns unknown_ns lifetime_ns"),
                 "100 prog 7000000 10000000 3000000 0 20000000");
        QCOMPARE(valuesOf(thread, "voluntary_switches forced_switches delays delay_max_ns delay_max_at_ns"),
                 "1 1 1 3000000 14000000");
        QCOMPARE(valuesOf(answer["delay_histogram"][4], "from_ns to_ns count"), "1000000 10000000 1");
        QCOMPARE(valuesOf(thread, "delays_under_1ms delays_under_10ms"), "0 1");
        QCOMPARE(answer["mean_running"].toDouble(), 0.35);
        QVERIFY(answer["locks"].isArray());
    }

    void blockedSitesAreApartFromPreemptedOnesAndEstimatesAreMarked() {
        store(sleepsAndIsPreempted());
        const QJsonValue answer = json("waits");
        const QString keys = "state function estimated wait_ns waits longest_at_ns";
        QCOMPARE(answer["places"].toArray().size(), 2);
        QCOMPARE(valuesOf(answer["places"][0], keys), "blocked [a+0x10] true 10000000 1 2000000");
        QCOMPARE(valuesOf(answer["places"][1], keys), "preempted [a+0x20] true 3000000 1 14000000");
        QCOMPARE(codesOf(answer), "no-wakeups estimated-places");
        const Outcome text = run("waits");
        QVERIFY2(QString(text.out).contains("≈ estimated") && text.errors.contains("nearest sample"),
                 text.out.constData());
    }

    void aRangeCutsTheWaitsThatReachIntoIt() {
        store(sleepsAndIsPreempted());
        const QJsonValue answer = json("waits --time 0.004,0.008");
        QCOMPARE(valuesOf(answer["threads"][0], "running_ns blocked_ns delay_max_ns"), "0 4000000 null");
        QCOMPARE(valuesOf(answer["places"][0], "wait_ns waits"), "4000000 1");
        QVERIFY(codesOf(json("waits --ignore 0x10")).contains("filter-partly-applies"));
    }

    void theOrderAppliesBeforeTheLimit() {
        PerfDataBuilder builder;
        builder.event({.name = "cpu-clock", .type = EventType::Software});
        for (const Pid tid : {100, 101}) {  // the second runs longer, and the first sleeps longer
            builder.name(100, tid, tid == 100 ? "apple" : "pear").sample({.time = 100 * ms, .tid = tid});
            builder.kernelRecord(RecordType::Switch, out, "", (tid + 2) * ms, tid);
            builder.kernelRecord(RecordType::Switch, in, "", 110 * ms, tid);
        }
        store(builder.file());
        const auto first = [&](const QString& order) {
            return json("waits --by thread --limit 1" + order)["threads"][0]["name"].toString();
        };
        QCOMPARE(first(""), "pear");
        QCOMPARE(first(" --order blocked_ns"), "apple");
        QCOMPARE(first(" --order blocked_ns --reverse"), "pear");
        QCOMPARE(first(" --order name"), "apple");
        const Outcome refused = run("waits --by thread --order total_ns");
        QVERIFY(refused.status == 2 && refused.errors.contains("blocked_ns"));
    }

    void csvIsOneTable() {
        store(sleepsAndIsPreempted());
        QVERIFY(run("waits --format csv").out.startsWith("pid,tid,name,running_ns,"));
        const QByteArray sites = run("waits --by place --limit 1 --format csv").out;
        QVERIFY(sites.startsWith("state,function,"));
        QCOMPARE(sites.count('\n'), 2);
    }

    void totalsBesideCyclesClaimNoRunningTime() {
        PerfDataBuilder builder;
        builder.event({}).event({.name = "offcpu-time", .type = EventType::Software, .config = 10});
        store(builder.sample({.ip = 0x1010}).sample({.ip = 0x1020, .event = 1, .period = 700}).file());
        QCOMPARE(valuesOf(json("waits")["threads"][0], "running_ns blocked_ns lifetime_ns"), "null 700 null");
    }

    void totalsAloneClaimNoCountsAndAnIdleThreadCanBeHidden() {
        store(PerfDataBuilder()
                  .event({.name = "cpu-clock", .type = EventType::Software})
                  .event({.name = "offcpu-time", .type = EventType::Software, .config = 10})
                  .map({"/a", 0x1000})
                  .sample({.ip = 0x1010, .period = 2 * ms})
                  .sample({.ip = 0x1020, .event = 1, .period = 30 * ms})
                  .sample({.ip = 0x1030, .tid = 101, .event = 1, .period = 50 * ms})
                  .file());
        const QJsonValue answer = json("waits");
        QCOMPARE(valuesOf(answer["threads"][0], "running_ns blocked_ns forced_switches"), "2000000 30000000 null");
        QCOMPARE(valuesOf(answer["places"][0], "function wait_ns waits"), "[a+0x30] 50000000 null");
        QCOMPARE(codesOf(answer), "totals-only");
        QCOMPARE(json("waits --hide-idle")["threads"].toArray().size(), 1);
        QCOMPARE(json("report --event off-cpu --hide-idle")["period"].toInteger(), 30 * ms);
    }

    void withoutSchedulerDataItSaysHowToRecordIt() {
        store(PerfDataBuilder().map({"/a", 0x1000}).sample({.ip = 0x1010}).file());
        QVERIFY(run("waits").failed(1, "--question waiting"));
        QVERIFY(run("report --hide-idle").failed(2, "--question waiting"));
        QVERIFY(run("sched latency").failed(2, "“waits”"));
        QVERIFY(run("lock report").failed(2, "“waits”"));
    }
};

EMBER_TEST(WaitsCommandTest)

}  // namespace ember

#include "waits_command_test.moc"
