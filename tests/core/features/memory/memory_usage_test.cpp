#include "core/features/memory/memory_report.h"
#include "core/features/overview/finding_text.h"
#include "core/formats/ember/ember_file.h"
#include "tests/support/command_line.h"
#include "tests/support/heap_builder.h"
#include "tests/support/test.h"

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

    void churnIsTiedToItsOwnerAndOurLibraryIsNotTheProgram_data() {
        QTest::addColumn<int>("inAllocator");
        QTest::addColumn<QString>("churn");
        QTest::newRow("costly") << 100
                                << "The allocator takes 50.0% of the CPU time. loop makes 100.0% of the allocations, "
                                   "and frees most at once.";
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
        heap.addCpuSamples(200, hook + ";send@/opt/libemberscope-heap.so;memcpy@/lib/libc.so.6");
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

    void theCommandSaysHowToRecordAHeap() {
        QVERIFY(runCli({}, "memory -", "main;f 1\n").failed(1, "--question memory"));
    }
};

EMBER_TEST(MemoryUsageTest)

}  // namespace ember

#include "memory_usage_test.moc"
