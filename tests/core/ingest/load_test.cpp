#include "core/formats/open_recording.h"
#include "core/model/core_types.h"
#include "core/query/filter/default_event.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <random>

namespace ember {
namespace {

using enum SampleField;

constexpr auto user = raw(CallChainContext::User);
constexpr auto kernel = raw(CallChainContext::Kernel);
constexpr std::uint64_t inKernel = 0xffffffff81000010;

// From another machine, so that this one's kernel lends no names.
PerfDataBuilder foreign() {
    return PerfDataBuilder().machine("elsewhere", "0.1", "x86_64");
}

QStringList folded(PerfDataBuilder& builder, EventId event = {}) {
    return foldedOf(loadBytes(builder.file()), event);
}

// Some megabytes from two CPUs, whose buffers take turns, with mappings that keep changing.
std::string busyRecording(unsigned seed) {
    std::mt19937 random(seed);
    PerfDataBuilder builder;
    for (Nanoseconds start = 1; start < 30'000; start += 1000) {
        for (const Nanoseconds cpu : {0, 1}) {
            builder.map(
                {.path = "/m" + std::to_string(random() % 9), .start = 0x1000, .time = start + random() % 1000});
            for (Nanoseconds time = start + cpu; time < start + 1000; time += 2) {
                TestSample sample{
                    .ip = 0x1000 + random() % 50, .time = time, .tid = Pid(100 + random() % 4), .chain = {user}};
                std::generate_n(std::back_inserter(sample.chain), random() % 12, [&] { return 0x1100 + random() % 3; });
                builder.sample(sample);
            }
        }
        builder.round();
    }
    return builder.file();
}

// Chains that repeat in two processes with other code, across new mappings, and around unmapped addresses. There are
// enough to displace each other from the cache of callers. A chain without a leading marker is never looked up there.
std::string repeatingChains(bool hasMarkers) {
    std::mt19937 random(1);                                        // NOLINT(bugprone-random-generator-seed): repeatable
    const auto address = [&] { return 0x1ffd + (random() % 4); };  // the last is unmapped
    PerfDataBuilder builder = foreign();
    for (int row = 0; row < 60'000; ++row) {
        const Pid pid = Pid(100 + (random() % 2));
        if (row % 9000 < 10)
            builder.map({.path = "/m" + std::to_string(random() % 9), .start = 0x1000, .pid = pid});
        TestSample sample{.ip = address(), .pid = pid};
        if (random() % 4 == 0)
            sample = {.ip = inKernel + (random() % 2), .pid = pid, .mode = CpuMode::Kernel, .chain = {inKernel, user}};
        if (hasMarkers)
            sample.chain.insert(sample.chain.begin(), sample.mode == CpuMode::Kernel ? kernel : user);
        std::generate_n(std::back_inserter(sample.chain), 1 + (random() % 7), [&] { return address() + 1; });
        builder.sample(sample);
    }
    return builder.file();
}

}  // namespace

class LoadTest : public QObject {
    Q_OBJECT

private slots:
    void aSampleMayComeARoundBeforeItsMapping() {
        PerfDataBuilder builder;
        builder.sample({.ip = 0x1010, .time = 20}).round();
        for (int filler = 0; filler < 40; ++filler)  // so that the two are in different blocks
            builder.record(RecordType{73}, 0, std::string(60'000, 'x'));
        builder.map({.path = "/a", .start = 0x1000, .time = 10}).round();
        QCOMPARE(folded(builder), QStringList{":100;[a+0x10] 1"});
    }

    void aLargeFileWithoutRoundsFindsAMappingAtItsEnd() {
        PerfDataBuilder builder;
        builder.event({.fields = TestEvent::usualFields | bitsOf(UserStack)});
        const TestSample sample{.ip = 0x1010, .time = 20, .stack = std::string(60'000, 'x')};
        for (int count = 0; count < 2500; ++count)
            builder.sample(sample);
        QCOMPARE(folded(builder.map({.path = "/a", .start = 0x1000, .time = 10})), QStringList{":100;[a+0x10] 2500"});
    }

    void overwrittenBuffersRunBackwards() {
        PerfDataBuilder builder;
        builder.event({.flags = bitsOf(AttrFlag::SampleIdAll, AttrFlag::WriteBackward)});
        builder.sample({.ip = 0x1010, .time = 40}).map({.path = "/b", .start = 0x1000, .time = 30}).round().round();
        builder.sample({.ip = 0x1010, .time = 20}).map({.path = "/a", .start = 0x1000, .time = 10});
        const Recording recording = loadBytes(builder.file());
        QCOMPARE(foldedOf(recording), (QStringList{":100;[a+0x10] 1", ":100;[b+0x10] 1"}));
        QCOMPARE(recording.events()[EventId{}].samples.time, (std::vector<Nanoseconds>{20, 40}));
    }

    void aNewMappingSplitsTheOneThatItOverlaps() {
        PerfDataBuilder builder;
        builder.map({"/a", 0x1000, 0x3000, 0x500}).sample({.ip = 0x2010}).map({"/b", 0x2000});
        builder.sample({.ip = 0x2010}).sample({.ip = 0x3010}).sample({.ip = 0x4010});
        QCOMPARE(folded(builder),
                 (QStringList{":100;[a+0x1510] 1", ":100;[a+0x2510] 1", ":100;[b+0x10] 1", ":100;[unknown] 1"}));
    }

    void aPipesBuildIdMayFollowItsMapping() {
        PerfDataBuilder builder;
        builder.map({"/bin/sh", 0x1000});
        builder.record(RecordType::BuildId, raw(CpuMode::User),
                       builder.writer().u32(-1).raw(std::string(20, 'x')).u32(0).padded("/bin/sh").bytes);
        const Recording recording =
            loadBytes(builder.sample({.ip = 0x1010}).map({"/bin/sh", 0x5000}).sample({.ip = 0x5010}).pipe());
        QCOMPARE(recording.modules().size(), 1U);
        QCOMPARE(recording.symbolStatus(ModuleId{}), SymbolStatus::Mismatched);
    }

    void aChildInheritsMappingsUntilItExecs() {
        PerfDataBuilder builder;
        builder.name(100, 100, "sh").map({"/sh", 0x1000}).fork({200, 100, 200, 100}).map({"/late", 0x1000});
        builder.sample({.ip = 0x1010, .pid = 200}).name(200, 200, "cat", true).sample({.ip = 0x1010, .pid = 200});
        builder.sample({.ip = 0x1010});
        QCOMPARE(folded(builder), (QStringList{"cat;[unknown] 1", "sh;[late+0x10] 1", "sh;[sh+0x10] 1"}));
    }

    void aProcessThatWasAlreadyRunningInheritsNothing() {
        PerfDataBuilder builder;
        builder.map({"/init", 0x1000}).fork({200, 100, 200, 100, true}).sample({.ip = 0x1010, .pid = 200});
        QCOMPARE(folded(builder), QStringList{":200;[unknown] 1"});
    }

    void aReusedTidIsAnotherThreadAndARenamedOneIsNot() {
        PerfDataBuilder builder;
        builder.name(100, 100, "prog").fork({100, 100, 101, 100}).sample({.tid = 101}).name(100, 101, "first");
        builder.sample({.tid = 101}).fork({100, 100, 101, 100}).sample({.tid = 101});
        QCOMPARE(folded(builder), (QStringList{"first;[unknown] 1", "prog;[unknown] 2"}));
        QCOMPARE(loadBytes(builder.file()).threads().size(), 3U);
    }

    void eventsKeepTheirOwnLayoutsAndDummiesAreHidden() {
        PerfDataBuilder builder;
        builder.event({}).event({.name = "dummy:u", .type = EventType::Software, .config = 9});
        builder.event({.name = "faults", .fields = bitsOf(Identifier, Ip, Tid), .periodOrFrequency = 10});
        const Recording recording = loadBytes(builder.sample({.period = 5}).sample({.event = 2}).file());
        QCOMPARE(recording.events().size(), 2U);
        QCOMPARE(foldedOf(recording, EventId{0}), QStringList{":100;[unknown] 5"});
        QCOMPARE(foldedOf(recording, EventId{1}), QStringList{":100;[unknown] 10"});
    }

    void withoutTimesFileOrderIsTheOrder() {
        PerfDataBuilder builder;
        builder.event({.fields = bitsOf(Ip, Tid)}).map({"/a", 0x1000}).sample({.ip = 0x1010});
        const Recording recording = loadBytes(builder.map({"/b", 0x1000}).sample({.ip = 0x1010}).file());
        QCOMPARE(foldedOf(recording), (QStringList{":100;[a+0x10] 1", ":100;[b+0x10] 1"}));
        QVERIFY(!recording.timeSpan());
    }

    void aFrequencyIsNoPeriod() {
        const TestEvent byFrequency{
            .fields = bitsOf(Ip, Tid), .flags = bitsOf(AttrFlag::Frequency), .periodOrFrequency = 1000};
        TestEvent clock = byFrequency;
        clock.type = EventType::Software;
        QCOMPARE(folded(PerfDataBuilder().event(clock).sample({})), QStringList{":100;[unknown] 1000000"});
        const Recording cycles = loadBytes(PerfDataBuilder().event(byFrequency).sample({}).file());
        QCOMPARE(foldedOf(cycles), QStringList{":100;[unknown] 1"});
        QCOMPARE(cycles.anomalies().tally(Anomaly::UnknownWeights), 1U);
    }

    void aGroupsMembersWeighTheirGrowthOnEachCpu() {
        const TestEvent member{.fields = TestEvent::usualFields | bitsOf(Read, CpuNumber)};
        PerfDataBuilder builder;
        builder.event(member).event(member).sample({.time = 10, .counters = {100, 7}});
        builder.sample({.time = 30, .counters = {250, 7}}).sample({.time = 20, .cpu = 1, .counters = {40, 2}});
        const Recording recording = loadBytes(builder.file());
        QCOMPARE(recording.events()[EventId{0}].samples.weight, (std::vector<Weight>{100, 40, 150}));
        QCOMPARE(recording.events()[EventId{1}].samples.weight, (std::vector<Weight>{7, 2}));
    }

    void aHybridCpusEventsGetASum() {
        PerfDataBuilder builder;
        builder.event({"cpu_core/cycles:P/"}).event({"cpu_atom/cycles/P"}).event({"cpu_core/slots/"});
        const Recording recording = loadBytes(builder.sample({.event = 1, .period = 2}).sample({.period = 5}).file());
        QCOMPARE(recording.events().size(), 4U);
        const Event& sum = recording.events()[EventId{3}];
        QVERIFY(sum.isDerived);
        QCOMPARE(sum.name, "cycles:P");
        QCOMPARE(defaultEvent(recording), EventId{3});
        QCOMPARE(acrossCores(recording, EventId{2}), EventId{2});
        QCOMPARE(sum.samples.weight, (std::vector<Weight>{2, 5}));
    }

    void dropsThatAreReportedTwiceCountOnce() {
        PerfDataBuilder builder;
        builder.kernelRecord(RecordType::Lost, 0, builder.writer().words({11, 187}).bytes, 5);
        builder.kernelRecord(RecordType::LostSamples, 0, builder.writer().u64(204).bytes, 0);
        builder.kernelRecord(RecordType::LostSamples, 0, builder.writer().u64(3).bytes, 6);
        builder.kernelRecord(RecordType::LostSamples, 1U << 15U, builder.writer().u64(999).bytes, 0);
        builder.kernelRecord(RecordType::Throttle, 0, builder.writer().words({7, 11, 11}).bytes, 7);
        const Anomalies anomalies = loadBytes(builder.file()).anomalies();
        QCOMPARE(anomalies.tally(Anomaly::LostSamples), 207U);
        QCOMPARE(anomalies.tally(Anomaly::Throttled), 1U);
    }

    void tracepointsWithoutTheirFormatsAreDamageUnlessTheEndIsMissing() {
        PerfDataBuilder builder;
        const std::string file =
            builder.event({.name = "sched:sched_switch", .type = EventType::Tracepoint}).sample({}).file();
        QCOMPARE(loadBytes(file).anomalies().tally(Anomaly::DamagedRecords), 1U);
        QCOMPARE(loadBytes(file).events()[EventId{}].samples.size(), 1U);
        QCOMPARE(loadBytes(file.substr(0, file.size() - 1)).anomalies().tally(Anomaly::DamagedRecords), 0U);
    }

    void anImpossibleTimeOrWeightIsDamageAndSparesTheRest() {
        PerfDataBuilder builder;
        builder.sample({.time = 5, .period = 3})
            .sample({.time = UINT64_MAX - 9})
            .sample({.time = 6, .period = UINT64_MAX});
        const Recording recording = loadBytes(builder.sample({.time = 7, .period = 4}).file());
        QCOMPARE(recording.events()[EventId{}].samples.totalWeight(), 7U);
        QCOMPARE(recording.timeSpan()->last, 7U);
        QCOMPARE(recording.anomalies().tally(Anomaly::DamagedRecords), 2U);

        for (int sample = 0; sample < 512; ++sample)
            builder.sample({.period = Weight{1} << 55U});
        QVERIFY(errorFrom([&] { loadBytes(builder.file()); }).contains("2^64"));
    }

    void offCpuTotalsStayOutOfTheTimeSpan() {
        PerfDataBuilder builder;
        builder.event({}).event({"offcpu-time"}).sample({.time = 5}).sample({.time = UINT64_MAX - 9, .event = 1});
        QCOMPARE(loadBytes(builder.file()).timeSpan()->last, 5U);
    }

    void callersLieInsideTheirCallAndKernelFramesOnTop() {
        PerfDataBuilder builder = foreign().map({"/a", 0x1000});
        builder.sample({.ip = inKernel, .mode = CpuMode::Kernel, .chain = {kernel, inKernel, user, 0x1020, 0x1101}});
        QCOMPARE(folded(builder), QStringList{":100;[a+0x100];[a+0x20];[kernel.kallsyms+0xffffffff81000010] 1"});
    }

    void aPreciseIpIsTheLeafWhereverTheChainStarts() {
        PerfDataBuilder builder = foreign().map({"/a", 0x1000});
        builder.sample({.ip = 0x1010, .chain = {kernel, inKernel, user, 0x1020, 0x1101}});
        builder.sample({.ip = inKernel, .mode = CpuMode::Kernel, .chain = {user, 0x1020}});
        QCOMPARE(folded(builder),
                 (QStringList{":100;[a+0x100];[a+0x10] 1", ":100;[a+0x20];[kernel.kallsyms+0xffffffff81000010] 1"}));
    }

    void aChainAtTheKernelsLimitIsMarkedTruncated() {
        TestSample sample{.ip = 0x1010, .chain = std::vector<std::uint64_t>(128, 0x1101)};
        sample.chain.front() = user;
        QVERIFY(folded(PerfDataBuilder().map({"/a", 0x1000}).sample(sample))
                    .front()
                    .startsWith(":100;[truncated];[a+0x100]"));
    }

    void deferredUserFramesJoinTheirSamples() {
        constexpr auto deferred = raw(CallChainContext::UserDeferred);
        PerfDataBuilder builder = foreign().map({"/a", 0x1000});
        const auto sampleWith = [&](std::uint64_t cookie) {
            builder.sample({.ip = inKernel, .mode = CpuMode::Kernel, .chain = {kernel, inKernel, deferred, cookie}});
        };
        sampleWith(7);
        sampleWith(8);
        builder.kernelRecord(RecordType::DeferredCallChain, 0, builder.writer().words({7, 2, 0x1020, 0x1101}).bytes,
                             builder.nextTime());
        sampleWith(7);
        QCOMPARE(folded(builder), (QStringList{":100;[a+0x100];[a+0x20];[kernel.kallsyms+0xffffffff81000010] 2",
                                               ":100;[user stack lost];[kernel.kallsyms+0xffffffff81000010] 1"}));
    }

    void branchRecordsAreAStackOnlyWhenAskedToBe() {
        const auto stackWith = [](std::uint64_t options) {
            PerfDataBuilder builder;
            builder.event({.fields = TestEvent::usualFields | bitsOf(BranchStack), .branchOptions = options})
                .map({"/a", 0x1000});
            return folded(builder.sample({.ip = 0x1010, .chain = {user, 0x1010, 0x1901}, .calls = {0x1100, 0x1200}}));
        };
        QCOMPARE(stackWith(bitsOf(BranchOption::CallStack)), QStringList{":100;[a+0x200];[a+0x100];[a+0x10] 1"});
        QCOMPARE(stackWith(0), QStringList{":100;[a+0x900];[a+0x10] 1"});
    }

    void aGuestsAddressesAreNotTheHosts() {
        PerfDataBuilder builder;
        QCOMPARE(folded(builder.map({"/qemu", 0x1000}).sample({.ip = 0x1010, .mode = CpuMode::GuestUser})),
                 QStringList{":100;[guest] 1"});
    }

    void resultsDoNotDependOnTheWorkers() {
        const std::string bytes = busyRecording(1);
        const Recording one = loadBytes(bytes, {.workers = 1});
        QCOMPARE(one.events()[EventId{}].samples.size(), 30'000U);
        QVERIFY(std::ranges::is_sorted(one.events()[EventId{}].samples.time));
        for (const int workers : {2, 7}) {
            const Recording many = loadBytes(bytes, {.workers = workers});
            QVERIFY(many.events()[EventId{}].samples == one.events()[EventId{}].samples);
            QVERIFY(many.stacks() == one.stacks());
            QVERIFY(many.locations() == one.locations());
        }
    }

    void repeatedCallersGiveTheStacksThatReadingEachGives() {
        const Recording read = loadBytes(repeatingChains(false));
        const Recording cached = loadBytes(repeatingChains(true));
        QCOMPARE_GT(read.stacks().size(), 5000U);
        QVERIFY(cached.events()[EventId{}].samples == read.events()[EventId{}].samples);
        QVERIFY(cached.stacks() == read.stacks());
        QVERIFY(cached.locations() == read.locations());
    }

    void aCancelledLoadStops() {
        const QTemporaryDir folder;
        const Path path = toPath(folder.filePath("perf.data"));
        writeFile(path, PerfDataBuilder().sample({}).file());
        Progress progress;
        progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, openRecording(path, {}, progress));
    }
};

EMBER_TEST(LoadTest)

}  // namespace ember

#include "load_test.moc"
