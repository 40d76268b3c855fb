#include "core/capture/plan/ring_events.h"

#include "tests/support/test.h"

#include <linux/hw_breakpoint.h>

namespace ember {
namespace {

// As sysfs describes an Alder Lake.
QMap<QString, Pmu> hybridPmus() {
    const QMap<QString, QString> formats{
        {"event", "config:0-7"}, {"umask", "config:8-15"}, {"ldlat", "config1:0-15"}, {"wide", "config:16-17,32-33"}};
    return {
        {"cpu_atom", {.formats = formats, .type = 10, .cpus = "4-5"}},
        {"cpu_core",
         {.formats = formats, .events = {{"mem-loads", "event=0xcd,umask=0x1,ldlat=3"}}, .type = 4, .cpus = "0-3"}}};
}

std::vector<RingEvent> encoded(const QString& events, const QMap<QString, Pmu>& pmus = {}) {
    return ringEventsOf(parseEventSpecs(events), {.frequency = 999}, pmus).value_or(std::vector<RingEvent>());
}

}  // namespace

class RingEventsTest : public QObject {
    Q_OBJECT
private slots:
    void countersAreSampledAndTracepointsRecordedAtEachHit() {
        const std::vector<RingEvent> events = encoded("cycles:upp,sched:sched_switch,page-faults/period=7/");
        QCOMPARE(events.size(), 3);
        QVERIFY(events[0].attr.freq && events[0].attr.exclude_kernel && !events[0].attr.exclude_user);
        QCOMPARE(events[0].attr.sample_freq, 999);
        QCOMPARE(int(events[0].attr.precise_ip), 2);
        QCOMPARE(events[1].tracepoint, "sched:sched_switch");
        QVERIFY(!events[1].attr.freq && events[1].attr.sample_period == 1);
        QCOMPARE(events[2].attr.config, PERF_COUNT_SW_PAGE_FAULTS);
        QVERIFY(!events[2].attr.freq && events[2].attr.sample_period == 7);
    }

    void aBreakpointHasItsAddressLengthAndAccess() {
        const perf_event_attr attr = encoded("mem:0x1000/8:w").at(0).attr;
        QCOMPARE(attr.type, PERF_TYPE_BREAKPOINT);
        QCOMPARE(attr.bp_addr, 0x1000);
        QCOMPARE(attr.bp_len, 8);
        QCOMPARE(attr.bp_type, HW_BREAKPOINT_W);
    }

    void termsGoWhereThePmusFormatSays() {
        const perf_event_attr named = encoded("cpu_core/mem-loads/", hybridPmus()).at(0).attr;
        QCOMPARE(named.type, 4);
        QCOMPARE(named.config, 0x1cd);
        QCOMPARE(named.config1, 3);
        QCOMPARE(encoded("cpu_atom/event=0x3c,wide=0xe/", hybridPmus()).at(0).attr.config, 0x3'0002'003c);
    }

    void eachKindOfCoreGetsItsOwnGroup() {
        const std::vector<RingEvent> events = encoded("{cycles,instructions}:S", hybridPmus());
        QCOMPARE(events.size(), 4);
        QCOMPARE(events[1].attr.config, 0xa'0000'0000 + PERF_COUNT_HW_INSTRUCTIONS);
        QCOMPARE(events[1].cpus, (std::vector{4, 5}));
        QVERIFY(events[1].joinsPrevious && events[1].attr.sample_period == 0);
        QCOMPARE(events[2].attr.config, 0x4'0000'0000 + PERF_COUNT_HW_CPU_CYCLES);
        QCOMPARE(events[2].cpus, (std::vector{0, 1, 2, 3}));
        QVERIFY(!events[2].joinsPrevious);
    }

    void whatTheKernelDoesNotDescribeIsLeftToPerf() {
        for (const char* event : {"l2_rqsts.miss", "cpu_core/event=0x100/", "cpu_core/other=1/", "intel_pt//",
                                  "sdt_libc:setjmp", "cycles/call-graph=fp/"})
            QVERIFY2(encoded(event, hybridPmus()).empty(), event);
    }
};

EMBER_TEST(RingEventsTest)

}  // namespace ember

#include "ring_events_test.moc"
