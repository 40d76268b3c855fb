#include "core/heap/heap_tally.h"
#include "core/heap/tick_events.h"
#include "tests/support/heaptrack_text.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <random>

namespace ember {
namespace {

constexpr Nanoseconds heapMillisecond = 1'000'000;

// Owner 0 is `main;a` in the process `first`, and owner 1 is `main;b;operator new` in `second`.
struct TalliedHeap {
    std::vector<HeapTick> ticks;
    HeapTally tally{MemoryKind::Heap, [this](const HeapTick& tick) { ticks.push_back(tick); }};

    static HeapCell cellOf(std::uint32_t owner, Weight size) { return HeapCell::of(HeapOwnerId{owner}, size); }
    void allocate(std::uint32_t owner, Weight size) { tally.allocate(cellOf(owner, size), size, 1); }
    void free(std::uint32_t owner, Weight size) { tally.free(cellOf(owner, size), {size, 1}, 0); }
    void leak(std::uint32_t owner, Weight size) { tally.leak(cellOf(owner, size), {size, 1}); }

    Recording finish() {
        tally.flush();
        RecordingBuilder builder;
        builder.event("owners").thread(1, 1, "first").sample("main;a");
        auto [measurements, names] = builder.thread(2, 2, "second").sample("main;b;operator new").build().takeLayers();
        const SampleTable& rows = measurements.events[EventId{}].samples;
        Table<HeapOwnerId, HeapOwner> owners;
        for (std::size_t row = 0; row < rows.size(); ++row)
            owners.add({rows.stack[row], rows.thread[row]});
        addHeapEvents(measurements, names, owners, ticks, 0);
        return {std::move(measurements), std::move(names)};
    }
};

}  // namespace

class HeapTallyTest : public QObject {
    Q_OBJECT

    using enum HeapMeasure;

    static QStringList stacksOf(const Recording& recording, HeapMeasure measure) {
        return foldedOf(recording, heapEventOf(recording, measure));
    }

private slots:
    void aPeakInsideAPeriodIsExactAndHasItsTime() {
        TalliedHeap heap;
        heap.tally.advanceTo(1000);
        heap.allocate(0, 10);
        heap.tally.advanceTo(2000);
        heap.allocate(1, 500);
        heap.tally.advanceTo(3000);
        heap.free(1, 500);
        heap.allocate(0, 499);
        const Recording recording = heap.finish();
        QCOMPARE(stacksOf(recording, Peak), (QStringList{"first;main;a 10", "second;main;b 500"}));
        QCOMPARE(recording.events()[heapEventOf(recording, Peak)].samples.time, (std::vector<Nanoseconds>{2000, 2000}));
        QCOMPARE(stacksOf(recording, Leaked), {"first;main;a 509"});
    }

    void theLeaksOfAnEndedProcessAreNoPartOfALaterPeak() {
        TalliedHeap heap;
        heap.tally.advanceTo(0);
        heap.allocate(0, 300);
        heap.tally.advanceTo(5 * heapMillisecond);
        heap.leak(0, 300);
        heap.tally.advanceTo(9 * heapMillisecond);
        heap.allocate(1, 400);
        heap.free(1, 400);
        const Recording recording = heap.finish();
        QCOMPARE(stacksOf(recording, Peak), {"second;main;b 400"});
        QCOMPARE(stacksOf(recording, Leaked), {"first;main;a 300"});
        QCOMPARE(recording.events()[heapEventOf(recording, Leaked)].samples.time.front(), 5 * heapMillisecond);
    }

    void randomCallsOfTwoProcessesGiveWhatCountingEachGives() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            std::mt19937 random(seed);
            TalliedHeap heap;
            std::array<std::vector<Weight>, 2> blocks;
            std::array<Weight, 2> alive{};
            std::array<Weight, 2> atPeak{};
            Weight leaked = 0;
            for (Nanoseconds time = 0; time < 40 * heapMillisecond; time += random() % 200'000) {
                heap.tally.advanceTo(time);
                const std::uint32_t owner = random() % 2;
                std::vector<Weight>& own = blocks.at(owner);
                if (random() % 50 == 0) {
                    for (const Weight size : std::exchange(own, {}))
                        heap.leak(owner, size);
                    leaked += std::exchange(alive.at(owner), 0);
                } else if (own.empty() || random() % 2 == 0) {
                    heap.allocate(owner, own.emplace_back(1 + (random() % 1000)));
                    alive.at(owner) += own.back();
                } else {
                    heap.free(owner, own.back());
                    alive.at(owner) -= own.back();
                    own.pop_back();
                }
                atPeak = alive[0] + alive[1] > atPeak[0] + atPeak[1] ? alive : atPeak;
            }
            const Recording recording = heap.finish();
            std::array<Weight, 2> found{};
            const SampleTable& peak = recording.events()[heapEventOf(recording, Peak)].samples;
            for (std::size_t row = 0; row < peak.size(); ++row)
                found.at(recording.threads()[peak.thread[row]].pid - 1) += peak.weight[row];
            QCOMPARE(found, atPeak);
            QCOMPARE(heapTotalOf(recording, Leaked), leaked + alive[0] + alive[1]);
            QCOMPARE(heapTotalOf(recording, Allocated), heapTotalOf(recording, Freed) + heapTotalOf(recording, Leaked));
        }
    }

    void anHourOfChurnTakesAFewThousandTicks() {
        TalliedHeap heap;
        for (Nanoseconds time = 0; time < 3'600'000 * heapMillisecond; time += 10 * heapMillisecond) {
            heap.tally.advanceTo(time);
            heap.allocate(0, 64);
            heap.free(0, 64);
        }
        QCOMPARE(heapTotalOf(heap.finish(), Allocations), 360'000U);
        QVERIFY2(heap.ticks.size() < 5000, qPrintable(QString::number(heap.ticks.size())));
        QVERIFY(std::ranges::adjacent_find(heap.ticks, std::greater_equal(), &HeapTick::time) == heap.ticks.end());
    }

    void aFreeWhoseAllocationWasLostFreesNothing() {
        TalliedHeap heap;
        heap.ticks = {{1, MemoryKind::Heap, {{.cell = TalliedHeap::cellOf(0, 8), .freed = {8, 1}}}},
                      {2, MemoryKind::Heap, {{.cell = TalliedHeap::cellOf(0, 8), .allocated = {8, 1}}}}};
        const Recording recording = heap.finish();
        QCOMPARE(heapTotalOf(recording, Freed), 0U);
        QCOMPARE(heapTotalOf(recording, Leaked), 8U);
    }
};

EMBER_TEST(HeapTallyTest)

}  // namespace ember

#include "heap_tally_test.moc"
