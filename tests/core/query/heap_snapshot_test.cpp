#include "core/features/compare/merge.h"
#include "core/features/timeline/memory_track.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/filter_labels.h"
#include "core/query/profile.h"
#include "tests/support/heap_story.h"
#include "tests/support/test.h"

namespace ember {
namespace {

constexpr TimeRange millisecondsFrom(Nanoseconds from, Nanoseconds to) {
    return {from * 1'000'000, to * 1'000'000};
}

// `buffer 128, cache 250`
QString ownersOf(const Recording& recording, const char* event, std::vector<FilterStep> steps = {}) {
    const Profile profile(recording, {eventNamedOrDefault(recording, event), std::move(steps)});
    QStringList owners;
    for (const CostRow<FunctionId>& row : profile.functions()) {
        if (row.self > 0)
            owners << QString::fromStdString(recording.functions()[row.id].name + ' ' + std::to_string(row.self));
    }
    owners.sort();
    return owners.join(", ");
}

}  // namespace

class HeapSnapshotTest : public QObject {
    Q_OBJECT

    QString growthIn(Nanoseconds from, Nanoseconds to) const {
        return ownersOf(m_story, "heap-growth", {millisecondsFrom(from, to)});
    }

    Recording m_story = heapStory();

private slots:
    void overTheWholeRunWhatGrewIsWhatLeaked() {
        const QString leaked = "buffer 128, cache 250, helper 1200";
        QCOMPARE(ownersOf(m_story, "heap-leaked"), leaked);
        QCOMPARE(ownersOf(m_story, "heap-growth"), leaked);
        QCOMPARE(ownersOf(m_story, "heap-growth", {TimeRange{0, UINT64_MAX}}), leaked);
    }

    void aRangeFromTheStartIsWhatTheCurveHasAlive() {
        QCOMPARE(growthIn(0, 35), "buffer 1000, cache 200, helper 500");
        QCOMPARE(growthIn(0, 80), "buffer 128, cache 250, helper 1200");
        QCOMPARE(growthIn(0, 81), "buffer 128, cache 250");
        const MemoryCurve curve = aliveOverTime(m_story, {}, CallTree(m_story), MemoryKind::Heap);
        for (Nanoseconds time = 0; time < 100; ++time) {
            const TimeRange range = millisecondsFrom(0, time);
            const Profile profile(m_story, {eventNamedOrDefault(m_story, "heap-growth"), {range}});
            QCOMPARE(profile.costs().all(), curve.bytesAt(range.to));
        }
    }

    void oneOwnersLossOffsetsOnlyItsOwnGains() {
        QCOMPARE(growthIn(35, 45), "cache 100");
        QCOMPARE(growthIn(55, 65), "buffer 64");  // its block doubled, and so changed its size class
        QCOMPARE(growthIn(35, 75), "cache 50, helper 700");
        QCOMPARE(growthIn(30, 30), "buffer 1000");
        QCOMPARE(growthIn(200, 300), "");
    }

    void otherStepsChooseAmongTheGrowth() {
        QCOMPARE(ownersOf(m_story, "heap-growth", {millisecondsFrom(0, 35), ByProcess{{200}}}), "helper 500");
        QCOMPARE(ownersOf(m_story, "heap-growth", {millisecondsFrom(0, 35), ByLabel{"size", {"1024"}}}), "buffer 1000");
    }

    void thePeakIsThatOfTheRangeAndTheProcesses() {
        const QString whole = "buffer 1000, cache 200, helper 500";
        QCOMPARE(ownersOf(m_story, "heap-peak"), whole);
        QCOMPARE(ownersOf(m_story, "heap-peak", {TimeRange{0, UINT64_MAX}}), whole);
        QCOMPARE(ownersOf(m_story, "heap-peak", {millisecondsFrom(35, 65)}), whole);  // it was alive before
        QCOMPARE(ownersOf(m_story, "heap-peak", {millisecondsFrom(45, 65)}), "buffer 128, cache 300, helper 500");
        QCOMPARE(ownersOf(m_story, "heap-peak", {ByProcess{{200}}}), "helper 1200");
        QCOMPARE(ownersOf(m_story, "heap-peak", {ByPattern{"helper"}}), "helper 500");
        QCOMPARE(ownersOf(m_story, "heap-peak", {millisecondsFrom(200, 300)}), "");
    }

    void repeatedRunsHaveAPeakEachAndNeverOverlap() {
        Merger merger;
        merger.addRun(m_story, {});
        merger.addRun(m_story, {});
        const Recording runs = std::move(merger).finish();
        QCOMPARE(ownersOf(runs, "heap-peak", {TimeRange{0, UINT64_MAX}}), ownersOf(runs, "heap-peak"));
        QCOMPARE(ownersOf(runs, "heap-growth", {millisecondsFrom(0, 135)}), growthIn(0, 35));
        const MemoryCurve resident = residentOverTime(runs);
        QCOMPARE(resident.peak().bytes, 5U << 20U);
        QCOMPARE(resident.bytesAt(millisecondsFrom(0, 110).to), 1U << 20U);
    }

    void theTrackFollowsTheFilterAndKeepsASpikeAtAnyZoom() {
        const Profile profile(m_story, {{}, {ByThread{{100}}, ByPattern{"cache"}}});
        const MemoryTrack track = MemoryTrack::of(m_story, profile.filter(), profile.tree(), std::nullopt);
        QCOMPARE(track.alive.value_or(MemoryTrack::Series()).peak, 1200U);
        QCOMPARE(track.kept.peak().bytes, 300U);
        QCOMPARE(track.resident.value_or(MemoryTrack::Series()).peak, 3U << 20U);
        QVERIFY(!track.other);

        const MemoryCurve spike{{{0, 10}, {500'000, 99}, {500'001, 20}}};
        QCOMPARE(highWaterMarks(spike, {{0, 899'999}, 3}), (std::vector<std::uint64_t>{10, 99, 20}));
        QCOMPARE(roundBytesBelow(47U << 20U), 20U << 20U);
    }

    void aChipSaysWhatTheRangeMeans() {
        const auto labelFor = [&](const char* event, Nanoseconds from, Nanoseconds to) {
            return labelOf(m_story, eventNamedOrDefault(m_story, event), millisecondsFrom(from, to));
        };
        QVERIFY(labelFor("heap-growth", 0, 35).startsWith("Alive at 0.035"));
        QCOMPARE(labelFor("heap-growth", 10, 35), "Growth in " + labelFor("heap-allocated", 10, 35));
        QCOMPARE(labelFor("heap-peak", 10, 35), "Peak in " + labelFor("cpu-clock", 10, 35));
    }
};

EMBER_TEST(HeapSnapshotTest)

}  // namespace ember

#include "heap_snapshot_test.moc"
