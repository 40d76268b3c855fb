#include "core/features/memory/memory_report.h"
#include "core/features/overview/finding_text.h"
#include "core/formats/ember/ember_file.h"
#include "tests/support/command_line.h"
#include "tests/support/heap_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

constexpr Nanoseconds oneMillisecond = 1'000'000;

// A lasting table, a spike of one millisecond in ten seconds, and a buffer that is used over and over.
Recording spikyHeap() {
    HeapBuilder heap;
    heap.allocate("main;load;strdup@/lib/libc.so.6", 1000);
    for (int time = 0; time < 10'000; time += 10) {
        heap.at(time).free(heap.allocate("main;loop;xmalloc", 16));
        if (time == 3000) {
            const HeapBuilder::Block spike = heap.allocate("main;spike;operator new@/lib/libstdc++.so.6", 50'000);
            heap.at(time + 1).free(spike);
        }
    }
    return heap.at(10'000).build();
}

// `name=value` for each owner that has any.
QString ownersIn(const Profile& profile, HeapMeasure measure) {
    Progress progress;
    const MemoryUsage& usage = memoryUsageOf(profile, MemoryKind::Heap, progress);
    QStringList owners;
    for (const MemoryOwnerId owner : usage.owners.ids()) {
        if (const Weight value = usage.amounts[owner][measure].value; value > 0)
            owners << QString("%1=%2").arg(ownerLabel(profile.recording(), usage.owners[owner])).arg(value);
    }
    owners.sort();
    return owners.join(' ');
}

QString findingsIn(const Recording& recording, const Filter& filter) {
    const Profile profile(recording, filter);
    return findingText(profile, findingsOf(profile));
}

// It allocates `size` bytes every 10 ms until `until`, and ends after four seconds.
Recording growingHeap(HeapBuilder& heap, int size, int until, bool freesAtEnd) {
    heap.allocate("main;start", 8 << 20);
    std::vector<HeapBuilder::Block> blocks;
    for (int time = 0; time < until; time += 10)
        blocks.push_back(heap.at(time).allocate("main;grow", size));
    heap.at(4000);
    for (const HeapBuilder::Block block : freesAtEnd ? blocks : std::vector<HeapBuilder::Block>())
        heap.free(block);
    return heap.build();
}

// A phase of a server's life, in each 10 ms of which it does the same.
struct ServerPhase {
    int milliseconds = 0;
    int leakedBytes = 0;
    int cpuSamples = 0;
    int temporaryBlocks = 0;
};

QString findingsOnServer(std::initializer_list<ServerPhase> phases, std::uint64_t sampledEvery = 0, unsigned seed = 0) {
    HeapBuilder heap(sampledEvery, seed);
    heap.allocate("main;start", 1 << 20);
    heap.addCpuSamples(1, "main;start");
    int time = 0;
    for (const ServerPhase& phase : phases) {
        for (const int end = time + phase.milliseconds; time < end; time += 10) {
            heap.at(time).addCpuSamples(phase.cpuSamples, "main;serve");
            if (phase.leakedBytes > 0)
                heap.allocate("main;serve;remember", phase.leakedBytes);
            for (int block = 0; block < phase.temporaryBlocks; ++block)
                heap.free(heap.allocate("main;serve;reply", 100));
        }
    }
    heap.at(time).addCpuSamples(1, "main;exit");
    return findingsIn(heap.build(), {});
}

}  // namespace

class MemoryUsageTest : public QObject {
    Q_OBJECT

private slots:
    void anOwnerIsCodeThatTheUserCanChange() {
        const Recording recording = spikyHeap();
        const Profile profile(recording, {});
        QCOMPARE(ownersIn(profile, HeapMeasure::Allocated), "load=1000 loop=16000 spike=50000");
        QCOMPARE(ownersIn(profile, HeapMeasure::Peak), "load=1000 spike=50000");
        QCOMPARE(ownersIn(profile, HeapMeasure::Leaked), "load=1000");
        QCOMPARE(ownersIn(profile, HeapMeasure::Temporary), "loop=1000 spike=1");
    }

    void withoutOwnCodeItIsTheInnermostFunctionOutsideTheAllocator() {
        HeapBuilder heap;
        heap.allocate("_dl_init@/lib/ld.so;init@/lib/liba.so;calloc@/lib/libc.so.6", 5);
        QCOMPARE(ownersIn(Profile(heap.build(), {}), HeapMeasure::Allocated), "init=5");
    }

    void ownersFollowTheFilter() {
        const Recording recording = spikyHeap();
        const auto under = [&](FilterStep step, HeapMeasure measure) {
            return ownersIn(Profile(recording, {.steps = {std::move(step)}}), measure);
        };
        QCOMPARE(under(MergeFunction{{"load"}}, HeapMeasure::Leaked), "main=1000");
        QCOMPARE(under(ByLabel{blockSizeLabel, {"16"}}, HeapMeasure::Allocations), "loop=1000");
        QCOMPARE(under(TimeRange{5000 * oneMillisecond, 6000 * oneMillisecond}, HeapMeasure::Peak),
                 "load=1000 loop=16");
    }

    void thePeakSurvivesAnyWidth() {
        const Profile profile(spikyHeap(), {});
        Progress progress;
        const MemoryUsage& usage = memoryUsageOf(profile, MemoryKind::Heap, progress);
        QCOMPARE(usage.history.totals[usage.history.pointAt(usage.peakTime.value_or(0))], 51'000U);
        for (const std::size_t width : {1, 2, 7, 100, 3000}) {
            const std::vector<std::size_t> points = usage.history.highestPoints(width);
            QCOMPARE(points.size(), width);
            const auto atPeak =
                std::ranges::count(points, 51'000U, [&](std::size_t point) { return usage.history.totals[point]; });
            QVERIFY(atPeak >= 1 && atPeak <= 2 + std::ptrdiff_t(width / 200));
        }
    }

    void aRangeStartsWithWhatWasAllocatedBeforeIt() {
        const Profile profile(spikyHeap(), {.steps = {TimeRange{5000 * oneMillisecond, 6000 * oneMillisecond}}});
        Progress progress;
        const MemoryHistory& history = memoryUsageOf(profile, MemoryKind::Heap, progress).history;
        QCOMPARE(history.times.front(), 5000 * oneMillisecond);
        QCOMPARE(std::ranges::min(history.totals), 1000U);
        QCOMPARE(std::ranges::max(history.totals), 1016U);
    }

    void aLeakIsNamedWithItsRateThoughAnotherOwnsThePeak() {
        HeapBuilder heap;
        const QString findings = findingsIn(growingHeap(heap, 10'486, 4000, false), {});
        QVERIFY2(findings.contains(QRegularExpression(R"(grow adds (1\.0 MiB|1,0\d\d\.\d KiB) per second)")),
                 qPrintable(findings));
        QVERIFY2(findings.contains("The heap peaks at 12.0 MiB, of which start holds 66.7%."), qPrintable(findings));
    }

    void aSampledLeakIsFoundInMostRuns() {
        int found = 0;
        for (unsigned seed = 0; seed < 50; ++seed) {
            HeapBuilder heap(64 << 10, seed);
            found += findingsIn(growingHeap(heap, 20'000, 4000, false), {}).contains("grow adds ≈") ? 1 : 0;
        }
        QVERIFY2(found >= 45, qPrintable(QString::number(found)));
    }

    void aCacheThatFillsOrDataThatIsFreedIsNoLeak() {
        for (const auto& [until, freesAtEnd] : {std::pair(500, false), {2000, false}, {3500, false}, {4000, true}}) {
            HeapBuilder heap;
            const QString findings = findingsIn(growingHeap(heap, 10'000, until, freesAtEnd), {});
            QVERIFY2(!findings.contains("grows") && findings.contains("peaks"), qPrintable(findings));
        }
    }

    void dataThatIsBuiltInPhasesIsNoLeak() {
        HeapBuilder heap;
        for (int time = 0; time < 4000; time += 10)
            heap.at(time).allocate("main;compile", time / 500 == 6 ? 50'000 : 10'000);
        const QString findings = findingsIn(heap.build(), {});
        QVERIFY2(!findings.contains("grows") && findings.contains("peaks"), qPrintable(findings));
    }

    void idleStretchesHideNoLeakAndLeaveItsRate() {
        const ServerPhase leaking{1500, 20'972};
        const ServerPhase idle{400};
        const ServerPhase serving{1500, 20'972, 2, 50};
        const ServerPhase starting{200, 0, 2, 2000};
        const ServerPhase ticking{3000, 0, 0, 1};
        for (const QString& findings : {findingsOnServer({leaking, idle}), findingsOnServer({{1000}, leaking}),
                                        findingsOnServer({{60'000}, leaking, {5000}, leaking, {60'000}}),
                                        findingsOnServer({starting, ticking, serving, ticking})})
            QVERIFY2(findings.contains(QRegularExpression(R"(remember adds (1\.9|2\.0) MiB per)")),
                     qPrintable(findings));
        int found = 0;
        for (unsigned seed = 0; seed < 50; ++seed)
            found +=
                findingsOnServer({{1000}, leaking, leaking, idle}, 32 << 10, seed).contains("remember adds ≈") ? 1 : 0;
        QVERIFY2(found >= 45, qPrintable(QString::number(found)));
    }

    void workWithoutGrowthIsNoPause() {
        const ServerPhase filling{1500, 20'000, 2, 10};
        const ServerPhase burst{100, 200'000, 2};
        for (const QString& findings :
             {findingsOnServer({filling, {400, 0, 2}}), findingsOnServer({filling, {400, 0, 0, 10}}),
              findingsOnServer({filling, {10'000, 0, 0, 1}}), findingsOnServer({{3000, 0, 2}, filling}),
              findingsOnServer({burst, {1000}, burst, {1000}, burst, {1000}})})
            QVERIFY2(!findings.contains("grows") && findings.contains("peaks"), qPrintable(findings));
    }

    void aLeakOfMappingsIsNamedBeforeATrivialHeap() {
        HeapBuilder heap;
        auto [measurements, names] = growingHeap(heap, 10'486, 4000, false).takeLayers();
        for (const EventId id : measurements.events.ids()) {
            Event mapped = measurements.events[id];
            mapped.name.replace(0, 4, "mmap");
            std::ranges::fill(measurements.events[id].samples.weight, 1);
            if (mapped.unit == Unit::Memory)
                measurements.events.add(std::move(mapped));
        }
        const Recording recording(std::move(measurements), std::move(names));
        const QRegularExpression leak(R"(^Mapped memory grows steadily: grow adds (1\.0 MiB|1,0\d\d\.\d KiB) per)");
        Progress progress;
        const auto file = QByteArray::fromStdString(encodeEmber(recording, {}, progress));
        const QString findings = findingsIn(recording, {});
        QVERIFY2(findings.contains(leak), qPrintable(findings));
        QVERIFY2(findings.endsWith("Mapped memory peaks at 12.0 MiB, of which start holds 66.7%.\n"),
                 qPrintable(findings));
        const QByteArray mappings = runCli({}, "memory - --event mmap-peak", file).out;
        QVERIFY2(mappings.contains("Mapped memory grows") && !mappings.contains("The heap"), mappings.constData());
    }

    void churnNamesTheCostliestOwnerAndNotTheBusiest() {
        HeapBuilder heap;
        for (int block = 0; block < 30'000; ++block)
            heap.at(block / 10).allocate(block % 3 == 0 ? "main;costly" : "main;many", 32);
        heap.addCpuSamples(5, "main;many;malloc@/lib/libc.so.6");
        heap.addCpuSamples(95, "main;costly;calloc@/lib/libc.so.6;clear_pages");
        heap.addCpuSamples(100, "main;many");
        const QString findings = findingsIn(heap.build(), {});
        QVERIFY2(findings.contains("takes 50.0% of the CPU time. costly causes 95.0% of that."), qPrintable(findings));
    }

    void churnIsTiedToItsOwnerAndOurLibraryIsNotTheProgram_data() {
        QTest::addColumn<int>("inAllocator");
        QTest::addColumn<QString>("churn");
        QTest::newRow("costly") << 100
                                << "The allocator takes 50.0% of the CPU time. loop causes 100.0% of that, and "
                                   "frees most of its blocks at once.";
        QTest::newRow("cheap") << 2 << "";
    }

    void churnIsTiedToItsOwnerAndOurLibraryIsNotTheProgram() {
        QFETCH(const int, inAllocator);
        QFETCH(const QString, churn);
        HeapBuilder heap;
        for (int block = 0; block < 20'000; ++block)
            heap.at(block / 10).free(heap.allocate("main;loop", 32));
        const std::string hook = "main;loop;malloc@/opt/libemberscope-heap.so";
        heap.addCpuSamples(100, "main;work;strdup@/opt/libemberscope-heap.so;__strdup@/lib/libc.so.6");
        heap.addCpuSamples(inAllocator, hook + ";tc_newarray@/lib/libtcmalloc.so.4");
        heap.addCpuSamples(200, hook);
        heap.addCpuSamples(200, hook + ";ember::heap::send@/opt/libemberscope-heap.so;memcpy@/lib/libc.so.6");
        const Recording recording = heap.build();
        for (const EventId event : {EventId{}, EventId(recording.events().size() - 1)}) {
            const QString findings = findingsIn(recording, {event});
            QVERIFY2(churn.isEmpty() ? !findings.contains("lloc") : findings.contains(churn), qPrintable(findings));
            QVERIFY2(!findings.contains("emberscope") && !findings.contains("memcpy"), qPrintable(findings));
        }
    }

    void aCostlyAllocatorSuggestsAHeapProfileIfOneCouldSeeIt() {
        for (const std::string allocator : {"malloc@/lib/libc.so.6", "runtime.mallocgc"}) {
            RecordingBuilder builder;
            builder.event("cpu-clock", Unit::Time).groupSamples(60, "main;" + allocator, {1});
            QCOMPARE(findingsIn(builder.build(), {}).contains("--question memory"), allocator.ends_with(".so.6"));
        }
    }

    void theCommandGivesEachEstimateAnError() {
        HeapBuilder heap(4096);
        Progress progress;
        const auto file = QByteArray::fromStdString(encodeEmber(growingHeap(heap, 1000, 4000, false), {}, progress));
        const auto json = [&](const QString& words) {
            return QJsonDocument::fromJson(runCli({}, words + " - --format json", file).out).object();
        };
        const QJsonObject memory = json("memory --order allocations");
        const QJsonObject grow = memory["owners"].toArray()[0].toObject();
        QCOMPARE(grow["function"], "grow");
        QVERIFY(std::abs(grow["leaked"].toInt() - 400'000) < grow["leaked_error"].toInt());
        QCOMPARE(memory["leaked_error"], grow["leaked_error"]);
        QCOMPARE(memory["sizes"].toArray()[0].toObject()["size"], 1024);
        QCOMPARE(memory["history"].toArray().last().toObject()["in_use"], memory["peak"]);

        QCOMPARE(json("report --event heap-leaked")["error"], grow["leaked_error"]);
        for (const char* shape : {"", "--tree top-down", "--tree bottom-up", "--callees main"}) {
            const QJsonArray rows =
                json(QString("report --event heap-leaked %1").arg(shape).trimmed())["rows"].toArray();
            QJsonValue error;
            for (const QJsonValue row : rows)
                error = row["name"] == "grow" ? row["total_error"] : error;
            QCOMPARE(error, grow["leaked_error"]);
        }
    }

    void sourceGivesEstimatesTheErrorsOfTheReport() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop(
            "gcc -O1 -g -pthread -o heap $programs/heap.c; $cli record --question memory ./heap churn 100000");
        const auto json = [&](const QString& words) {
            return QJsonDocument::fromJson(runCli(toQString(shop.path()), words + " --format json").out).object();
        };
        const QJsonObject hottest = json("report")["rows"].toArray()[0].toObject();
        const QJsonObject source = json("annotate");
        QVERIFY(hottest["error"].toInteger() > 0);
        QCOMPARE(source["self_error"], hottest["error"]);
        QCOMPARE(source["files"].toArray()[0].toObject()["total_error"], hottest["total_error"]);
        QVERIFY(shop.run("$cli annotate").find("≈ marks an estimate") != std::string::npos);

        // Or the findings would take the allocator for the cost of recording it.
        const Recording recording = shop.load();
        const QString library = toQString(std::ranges::find_if(recording.modules(), isHeapLibrary)->path);
        QVERIFY(shop.run("nm -C '" + library + "'").find("callNext") == std::string::npos);
    }

    void ourOwnExportIsAHeapProfile() {
        Progress progress;
        const auto file = QByteArray::fromStdString(encodeEmber(spikyHeap(), {}, progress));
        const auto exported = [&](const QString& event) {
            return runCli({}, "export - --format pprof -o - --event " + event, file).out;
        };
        const QJsonObject memory =
            QJsonDocument::fromJson(runCli({}, "memory - --format json", exported("heap-leaked")).out).object();
        QCOMPARE(memory["leaked"], 1000);
        QCOMPARE(memory["owners"].toArray()[0].toObject()["function"], "load");
        QVERIFY(!memory.contains("peak"));
        QVERIFY(runCli({}, "memory -", exported("heap-freed")).failed(1, "only the event “heap-freed”"));
        for (const char* event : {"heap-leaked", "heap-freed"}) {
            const Outcome info = runCli({}, "info - --format json", exported(event));
            QCOMPARE(QJsonDocument::fromJson(info.out).object()["findings"], QJsonArray());
        }
    }

    void aRangeWithoutGrowthSaysSo() {
        HeapBuilder heap;
        Progress progress;
        const auto file = QByteArray::fromStdString(encodeEmber(growingHeap(heap, 1000, 500, false), {}, progress));
        const Outcome growth = runCli({}, "export - --format folded -o - --event heap-growth --time 1,2", file);
        QVERIFY2(growth.errors.contains("Nothing grew"), qPrintable(growth.errors));
    }

    void aProfileWithoutAnySampleSaysToLowerTheInterval() {
        HeapBuilder heap(4096);
        heap.addCpuSamples(1, "main");
        Progress progress;
        const Outcome memory =
            runCli({}, "memory -", QByteArray::fromStdString(encodeEmber(heap.build(), {}, progress)));
        QVERIFY2(memory.status == 0 && memory.errors.contains("--heap-interval"), qPrintable(memory.errors));
    }

    void theCommandSaysHowToRecordAHeap() {
        QVERIFY(runCli({}, "memory -", "main;f 1\n").failed(1, "--question memory"));
    }
};

EMBER_TEST(MemoryUsageTest)

}  // namespace ember

#include "memory_usage_test.moc"
