#include "core/ingest/sliding_window.h"
#include "core/perfdata/resident_records.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

#include <malloc.h>

namespace ember {
namespace {

// A window on the records that a builder writes.
struct LiveStream {
    explicit LiveStream(std::size_t sliceCount, PerfDataBuilder start = PerfDataBuilder())
        : builder(std::move(start)), slices(sliceCount) {
        window.advance(builder.pipe(), slices);
        builder.takeRecords();
    }

    Recording refresh() {
        window.advance(builder.round().takeRecords(), slices);
        return window.ingest().snapshot();
    }

    std::string saved() const {
        std::string bytes;
        window.records().write([&](std::string_view piece) { bytes += piece; });
        return bytes;
    }

    void exit(Pid pid, Pid tid) {
        const std::string ids = builder.writer().u32(pid).u32(1).u32(tid).u32(1).u64(0).bytes;
        builder.kernelRecord(RecordType::Exit, 0, ids, builder.nextTime());
    }

    PerfDataBuilder builder;
    std::size_t slices;
    QTemporaryDir folder;  // of symbols
    Progress progress;
    SlidingWindow window{{.lostCallers = false, .workers = 1, .symbols = {.folders = {toPath(folder.path())}}},
                         progress};
};

}  // namespace

class SlidingWindowTest : public QObject {
    Q_OBJECT
private slots:
    void oldSamplesLeaveButTheirMappingsAndNamesStay() {
        LiveStream live(2);
        live.builder.name(100, 100, "app").map({"/a", 0x1000});
        for (const std::uint64_t address : {0x1001, 0x1002, 0x1003}) {
            live.builder.sample({.ip = address});
            live.refresh();
        }
        live.builder.sample({.ip = 0x1004});
        const QStringList expected{"app;[a+0x3] 1", "app;[a+0x4] 1"};
        QCOMPARE(foldedOf(live.refresh()), expected);
        QCOMPARE(foldedOf(loadBytes(live.saved())), expected);
        live.refresh();
        QCOMPARE(foldedOf(live.refresh()), QStringList());
    }

    void aResidentSetThatNoLongerChangesStays() {
        LiveStream live(2);
        live.builder.name(100, 100, "app").map({"/a", 0x1000});
        const std::vector<ResidentSet> sets{{live.builder.nextTime(), 100, 9000}, {live.builder.nextTime(), 100, 4096}};
        live.builder.raw(encodeResidentRecords(sets));
        for (int slice = 0; slice < 5; ++slice) {
            live.builder.sample({.ip = 0x1001});
            live.refresh();
        }
        live.builder.sample({.ip = 0x1001});
        for (const Recording& recording : {live.refresh(), loadBytes(live.saved())}) {
            const std::vector<ResidentSet> expected{{recording.timeSpan().value_or(TimeSpan()).first, 100, 4096}};
            QVERIFY(recording.origin().residentSets == expected);
        }
    }

    void aSliceMayEndAnywhere() {
        Progress progress;
        SlidingWindow window({}, progress);
        const std::string stream = PerfDataBuilder().map({"/a", 0x1000}).sample({.ip = 0x1001}).round().pipe();
        for (const char byte : stream) {
            QVERIFY(!window.hasBegun());
            window.advance({&byte, 1}, 2);
        }
        QCOMPARE(foldedOf(window.ingest().snapshot()), {":100;[a+0x1] 1"});
    }

    void aSampleWaitsForItsMappingUntilThePassIsComplete() {
        LiveStream live(5);
        live.window.advance(live.builder.sample({.ip = 0x1001, .time = 5000}).takeRecords(), 5);
        QCOMPARE(foldedOf(live.window.ingest().snapshot()), QStringList());
        QCOMPARE(foldedOf(loadBytes(live.saved())), QStringList());
        live.builder.map({.path = "/a", .start = 0x1000, .time = 4000});  // from another CPU's buffer
        QCOMPARE(foldedOf(live.refresh()), {":100;[a+0x1] 1"});
    }

    void aDaemonOutlivesItsParentAndAProcessItsMainThread() {
        LiveStream live(1);
        live.builder.name(100, 100, "app").map({"/a", 0x1000});
        live.builder.fork({.pid = 200, .parentPid = 100, .tid = 200, .parentTid = 100});
        live.builder.fork({.pid = 200, .parentPid = 200, .tid = 201, .parentTid = 200});
        live.exit(100, 100);
        live.exit(200, 200);
        for (int second = 0; second < 5; ++second)
            live.refresh();
        QVERIFY(!live.window.ingest().processes().knows(100));
        live.builder.sample({.ip = 0x1001, .pid = 200, .tid = 201});
        QCOMPARE(foldedOf(live.refresh()), {"app;[a+0x1] 1"});
        QCOMPARE(foldedOf(loadBytes(live.saved())), {"app;[a+0x1] 1"});
    }

    void aCounterWeighsItsGrowthEvenIfTheLastReadingHasLeft() {
        LiveStream live(1, PerfDataBuilder().event({.fields = TestEvent::usualFields | bitsOf(SampleField::Read),
                                                    .flags = bitsOf(AttrFlag::SampleIdAll, AttrFlag::Inherit)}));
        live.builder.sample({.pid = 99, .counters = {1}}).sample({.counters = {1000}});
        live.refresh();
        live.refresh();
        live.builder.sample({.counters = {1007}});
        QCOMPARE(live.refresh().events()[EventId{}].samples.totalWeight(), Weight{7});
    }

    // A rewrite that keeps the size and the time shows which locations are looked up.
    void aLocationIsNamedOnceUnlessItsPerfMapChanges() {
        LiveStream live(5);
        const Path map = toPath(live.folder.filePath("perf-100.map"));
        writeFile(map, "5000 100 old\n");
        live.builder.map({"//anon", 0x5000}).sample({.ip = 0x5001});
        QCOMPARE(foldedOf(live.refresh()), {":100;old 1"});

        const auto written = std::filesystem::last_write_time(map);
        writeFile(map, "5000 100 new\n");
        std::filesystem::last_write_time(map, written);
        live.builder.sample({.ip = 0x5001}).sample({.ip = 0x5002});
        QCOMPARE(foldedOf(live.refresh()), QStringList({":100;new 1", ":100;old 2"}));

        writeFile(map, "5000 100 newest\n");
        QCOMPARE(foldedOf(live.refresh()), {":100;newest 3"});
    }

    void aJitdumpIsReadAsItGrows() {
        LiveStream live(5);
        WireWriter dump;
        dump.u32(0x4A695444).u32(1).u32(40).u32(62).u32(0).u32(100).words({0, 0});
        const auto compileAndRun = [&](std::uint64_t address, std::string_view name) {
            dump.u32(0).u32(56 + name.size() + 1 + 16).u64(1).u32(100).u32(100).words({address, address, 16, 1});
            writeFile(toPath(live.folder.filePath("jit-100.dump")),
                      dump.raw(name).raw(std::string(1 + 16, '\0')).bytes);
            live.builder.sample({.ip = address});
            return foldedOf(live.refresh());
        };
        live.builder.map({"/jit-100.dump", 0x9000}).map({"//anon", 0x5000});
        live.refresh();
        QCOMPARE(compileAndRun(0x5000, "first"), {":100;first 1"});
        QCOMPARE(compileAndRun(0x5100, "second"), QStringList({":100;first 1", ":100;second 1"}));
    }

    // Each process has a program, generated code, stacks and a thread of its own.
    void whatLeavesTheWindowIsRetired() {
        constexpr int processesPerSecond = 50;
        LiveStream live(3);
        live.builder.name(1, 1, "init").map({.path = "/init", .start = 0x1000, .pid = 1});
        using Counts = std::array<std::size_t, 7>;
        std::vector<Counts> retained;
        std::vector<std::size_t> heap;
        Pid pid = 100'000;
        for (int second = 0; second < 120; ++second) {
            for (int count = 0; count < processesPerSecond; ++count, pid += 2) {
                const std::uint64_t code = std::uint64_t(pid) << 12U;
                live.builder.fork({.pid = pid, .parentPid = 1, .tid = pid, .parentTid = 1})
                    .name(pid, pid, "cc", true)
                    .map({.path = "/cc" + std::to_string(pid), .start = 0x1000, .pid = pid})
                    .map({.path = "//anon", .start = code, .pid = pid})
                    .fork({.pid = pid, .parentPid = pid, .tid = pid + 1, .parentTid = pid})
                    .sample({.ip = code, .pid = pid, .tid = pid + 1, .chain = {code, 0x1011}})
                    .fork({.pid = 1, .parentPid = 1, .tid = pid + 1'000'000, .parentTid = 1});
                live.exit(1, pid + 1'000'000);
                live.exit(pid, pid + 1);
                live.builder.sample({.ip = 0x1010, .pid = pid, .tid = -1});
                live.exit(pid, pid);
            }
            const Recording recording = live.refresh();
            retained.push_back({recording.events()[EventId{}].samples.size(), recording.stacks().size(),
                                recording.locations().size(), recording.functions().size(), recording.modules().size(),
                                recording.threads().size(), live.saved().size()});
            heap.push_back(mallinfo2().uordblks + mallinfo2().hblkhd);
            if (second % 40 == 39)
                QCOMPARE(foldedOf(loadBytes(live.saved())), foldedOf(recording));
        }
        QCOMPARE(retained.back().front(), 3 * 2 * processesPerSecond);
        QCOMPARE(retained.back(), retained[10]);
        // For the tables that a snapshot does not show. A leak of 24 bytes a process would exceed this.
        QVERIFY2(heap[118] <= heap[45] + (80 << 10), qPrintable(QString("%1 to %2").arg(heap[45]).arg(heap[118])));
    }
};

EMBER_TEST(SlidingWindowTest)

}  // namespace ember

#include "sliding_window_test.moc"
