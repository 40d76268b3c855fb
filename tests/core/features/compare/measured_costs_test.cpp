#include "core/features/compare/verdict.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/transform.h"
#include "tests/support/field_file.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

struct Growth {
    bool isWholeSignificant = false;
    int growthPercent = 0;

    bool operator==(const Growth&) const = default;
};

Growth growthFrom(const Recording& before, const Recording& after, EventId event) {
    const AlignedPair pair = alignRecordings(before, after);
    const CallTree tree(pair.after);
    const Comparison comparison(pair, {event}, tree, Basis::Absolute);
    return {comparison.whole().isSignificant,
            qRound(100 * significantGrowth(comparison, comparison.by(Grouping::Function)))};
}

// A thread that runs in slices and is sampled, and leaves its CPU between them. Times are in microseconds.
class SwitchingRun {
public:
    SwitchingRun() {
        m_file.event({.name = "cpu-clock", .type = EventType::Software}).map({"/a", 0x1000}).map({"/f", 0x2000});
    }

    SwitchingRun& run(int samples, std::uint64_t ip = 0x1010, int slicesPerSample = 1) {
        for (int slice = 1; slice <= samples * slicesPerSample; ++slice) {
            note(0);
            m_now += 1'000'000 / slicesPerSample;
            if (slice % slicesPerSample == 0)
                m_file.sample({.ip = ip, .time = m_now - 1, .period = 1'000'000});
            if (slicesPerSample > 1)
                sleep(1);
        }
        return *this;
    }
    SwitchingRun& sleep(Nanoseconds length) { return leave(0x2000, length); }
    SwitchingRun& bePreempted(Nanoseconds length) { return leave(0x6000, length); }
    Recording load() { return loadBytes(m_file.file()); }

private:
    void note(std::uint16_t misc) {
        if (std::exchange(m_last, misc) != misc)
            m_file.kernelRecord(RecordType::Switch, misc, "", m_now);
    }
    SwitchingRun& leave(std::uint16_t misc, Nanoseconds length) {
        note(misc);
        m_now += 1000 * length;
        return *this;
    }

    PerfDataBuilder m_file;
    Nanoseconds m_now = 1'000'000'000;
    std::uint16_t m_last = UINT16_MAX;
};

Recording sleepingFor(Nanoseconds microseconds) {
    return SwitchingRun().run(100).sleep(microseconds).run(101).load();
}

Growth onWallTime(const Recording& before, const Recording& after) {
    return growthFrom(before, after, *after.wallTimeEvent());
}

}  // namespace

class MeasuredCostsTest : public QObject {
    Q_OBJECT

private slots:
    void oneLongerSleepIsNoNoise() {
        const Recording before = sleepingFor(200'000);
        const Recording after = sleepingFor(1'200'000);
        QCOMPARE(onWallTime(before, after), (Growth{true, 250}));
        QCOMPARE(growthFrom(before, after, *after.offCpuEvent()), (Growth{true, 500}));
        QCOMPARE(onWallTime(sleepingFor(1'200'000), sleepingFor(200'000)), (Growth{true, 0}));
    }

    void theJitterOfEqualRunsIsNoChange() {
        QCOMPARE(onWallTime(sleepingFor(1'000'000), sleepingFor(1'020'000)), Growth());
        const Recording brief = sleepingFor(3000);
        QCOMPARE(growthFrom(sleepingFor(300), brief, *brief.offCpuEvent()), Growth());
        QCOMPARE(onWallTime(SwitchingRun().run(200).bePreempted(1000).run(1).load(),
                            SwitchingRun().run(200).bePreempted(90'000).run(1).load()),
                 Growth());
    }

    // Twenty more samples of `f` are noise, however many rows of wall time they make.
    void theRunningPartOfWallTimeIsStillSampled() {
        const auto sampled = [](int ofF) {
            return SwitchingRun().run(ofF, 0x2020, 50).run(200 - ofF, 0x1010, 50).load();
        };
        QCOMPARE(onWallTime(sampled(40), sampled(60)).growthPercent, 0);
        QCOMPARE(onWallTime(sampled(40), sampled(140)).growthPercent, 48);  // 100 ms of 210
    }

    void aFieldsValueIsMeasured() {
        const std::string name = "test:odd/weight=count/";
        const Recording before = loadBytes(fieldFile().toStdString(), {.fieldEvents = {name}});
        const EventId event = *before.derivedEvent(name);
        Measurements tripled = before.measurements();
        tripled.events[event].samples.weight.front() *= 3;
        QCOMPARE(growthFrom(before, before, event), Growth());
        QCOMPARE(growthFrom(before, {tripled, before.names()}, event), (Growth{true, 200}));
    }

    // The work moves from one core type to the other.
    void aHybridCpuIsJudgedWhole_data() {
        QTest::addColumn<bool>("isText");
        QTest::newRow("perf.data") << false;
        QTest::newRow("text") << true;
    }
    void aHybridCpuIsJudgedWhole() {
        const QFETCH(bool, isText);
        const auto recorded = [&](int onAtom, const std::string& terms) {
            const std::array names{"cpu_atom/cycles" + terms + '/', "cpu_core/cycles" + terms + '/'};
            PerfDataBuilder file;
            file.event({names[0]}).event({names[1]});
            std::string text;
            for (int sample = 0; sample < 400; ++sample) {
                const std::uint32_t event = sample < onAtom ? 0 : 1;
                file.sample({.event = event});
                text += "app 7 1.0: 1 " + names.at(event) + ": 10 main (/app)\n";
            }
            return loadBytes(isText ? text : file.file());
        };
        const Recording after = recorded(300, isText ? "" : ",freq=99");
        QCOMPARE(after.events()[defaultEvent(after)].samples.size(), 400U);
        QCOMPARE(growthFrom(recorded(100, ""), after, defaultEvent(after)), Growth());
    }
};

EMBER_TEST(MeasuredCostsTest)

}  // namespace ember

#include "measured_costs_test.moc"
