#include "core/capture/plan/access_events.h"

#include "core/capture/plan/record_plan.h"
#include "tests/support/test.h"

namespace ember {
namespace {

PerfAccess machineWith(QMap<QString, Pmu> pmus, PerfAccess::Scope scope = PerfAccess::Scope::UserAndKernelCode) {
    return {.scope = scope, .hasHardwareCounters = true, .isOfOwnRecorder = true, .pmus = std::move(pmus)};
}

Pmu pebsCore(std::uint32_t type, const QString& cpus, bool needsAux) {
    Pmu pmu{.formats = {{"event", "config:0-7"}, {"umask", "config:8-15"}, {"ldlat", "config1:0-15"}},
            .events = {{"mem-loads", "event=0xcd,umask=0x1,ldlat=3"}, {"mem-stores", "event=0xcd,umask=0x2"}},
            .type = type,
            .cpus = cpus};
    if (needsAux)
        pmu.events["mem-loads-aux"] = "event=0x03,umask=0x82";
    return pmu;
}

RecordSettings forDataAccesses() {
    return {.target = {.command = {"true"}}, .sampling = {.question = Question::DataAccesses}};
}

}  // namespace

class AccessEventsTest : public QObject {
    Q_OBJECT
private slots:
    void eachKindOfCoreGetsItsLoadsAndStores() {
        const RecordPlan plan = planRecording(forDataAccesses(), machineWith({{"cpu_atom", pebsCore(10, "4-5", false)},
                                                                              {"cpu_core", pebsCore(4, "0-3", true)}}));
        QCOMPARE(plan.events,
                 (QStringList{"cpu_atom/mem-loads,ldlat=30/P", "cpu_atom/mem-stores/P",
                              "{cpu_core/mem-loads-aux/,cpu_core/mem-loads,ldlat=30/}:P", "cpu_core/mem-stores/P"}));
        QVERIFY(plan.options.contains("--data") && plan.options.contains("--weight"));
        const std::vector<RingEvent> events = plan.ownRequest.value_or(RingRequest()).events;
        QCOMPARE(events.size(), 5);
        const RingEvent& loads = events[3];
        QCOMPARE(events[2].attr.config, 0x8203);
        QVERIFY(loads.joinsPrevious && loads.attr.precise_ip == 3);
        QCOMPARE(loads.attr.config, 0x1cd);
        QCOMPARE(loads.attr.config1, 30);
        constexpr std::uint64_t fields = PERF_SAMPLE_ADDR | PERF_SAMPLE_WEIGHT | PERF_SAMPLE_DATA_SRC;
        QCOMPARE(loads.attr.sample_type & fields, fields);
    }

    void ibsNeedsTheKernelUnlessItCanFilter() {
        constexpr auto user = PerfAccess::Scope::UserCode;
        QCOMPARE(planRecording(forDataAccesses(), machineWith({{"ibs_op", {.type = 11}}}))
                     .ownRequest.value_or(RingRequest())
                     .events.at(0)
                     .attr.type,
                 11);
        QVERIFY(whyNoLoadsAndStores(machineWith({{"ibs_op", {}}}, user)).contains("permission"));
        const PerfAccess filtering = machineWith({{"ibs_op", {.formats = {{"swfilt", "config2:0"}}}}}, user);
        QCOMPARE(whyNoLoadsAndStores(filtering), "");
        QCOMPARE(
            planRecording(forDataAccesses(), filtering).ownRequest.value_or(RingRequest()).events.at(0).attr.config2,
            1);
    }

    void otherCpusAreRefusedBeforeTheRun() {
        const Diagnostic refusal =
            checkLoadsAndStores(forDataAccesses().sampling, machineWith({{"cpu", {}}})).value_or(Diagnostic());
        QVERIFY(refusal.severity == Severity::Error && refusal.cause.contains("PEBS"));
        QVERIFY(!checkLoadsAndStores({}, machineWith({})));
    }

    void onlyBreakpointsOnDataGetAddresses() {
        const auto hasAddress = [](const QString& event) {
            return AccessFields::of({.sampling = {.events = {event}}}).hasAddress;
        };
        QVERIFY(hasAddress("mem:0x10") && hasAddress("cs,mem:0x10/8:w"));
        QVERIFY(!hasAddress("mem:0x10:x") && !hasAddress("kmem:kfree") && !hasAddress("cycles"));
    }
};

EMBER_TEST(AccessEventsTest)

}  // namespace ember

#include "access_events_test.moc"
