#include "core/features/compare/merge.h"
#include "core/formats/ember/ember_file.h"
#include "core/model/validation.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

#include <random>

namespace ember {
namespace {

// Gives each column that lacks values one for each row, made of the row's number where any value is valid.
// So these tests cover a column that is added later.
Recording withEveryColumn(const Recording& recording) {
    Measurements all = recording.measurements();
    SampleTable& samples = all.events[{}].samples;
    forEachSampleColumn([&]<class Value>(const SampleColumn<Value>& column) {
        std::vector<Value>& values = samples.*column.values;
        for (auto row = std::uint32_t(values.size()); row < samples.size(); ++row) {
            if constexpr (std::same_as<Value, PayloadId>) {
                values.push_back(all.payloads.add(asBytes(std::to_string(row))));
            } else if constexpr (std::same_as<Value, LabelSetId>) {
                values.push_back(all.labels.sets.add({all.labels.all.add({"row", std::to_string(row)})}));
            } else if constexpr (std::same_as<Value, BranchRun>) {
                values.push_back({row, 1});
                all.branches.push_back({.cycles = std::uint16_t(row)});
            } else {
                values.push_back(Value(row + 2));
            }
        }
    });
    return {std::move(all), recording.names()};
}

}  // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void sortingKeepsEveryColumnWithItsRow() {
        const SampleTable sorted = withEveryColumn(randomRecording(1, 50)).events()[{}].samples;
        SampleTable shuffled;
        for (std::size_t step = 0; step < sorted.size(); ++step)
            shuffled.appendRow(sorted, step * 7 % sorted.size());
        QVERIFY(shuffled != sorted);
        shuffled.sortByTime();
        QVERIFY(shuffled == sorted);
    }

    void everyColumnIsSaved() {
        const Recording recording = withEveryColumn(randomRecording(1, 50));
        Progress progress;
        QVERIFY(loadBytes(encodeEmber(recording, {}, progress)).events()[{}].samples == recording.events()[{}].samples);
    }

    void aColumnThatIsTooShortIsRefused() {
        const Recording recording = withEveryColumn(randomRecording(1, 5));
        forEachSampleColumn([&](const auto& column) {
            Measurements all = recording.measurements();
            (all.events[{}].samples.*column.values).pop_back();
            QVERIFY2(!errorFrom([&] { validate(all, recording.names()); }).isEmpty(), column.name);
        });
    }

    void mergingFillsInColumnsAndFollowsWhatTheyReferTo() {
        const Recording plain = RecordingBuilder().sample("a").sample("b").build();
        Merger merger;
        merger.add(withEveryColumn(plain), "first");
        merger.add(plain, "second");
        merger.add(withEveryColumn(plain), "third");
        const Recording merged = std::move(merger).finish();
        validate(merged.measurements(), merged.names());
        const SampleTable& samples = merged.events()[{}].samples;
        QCOMPARE(samples.count, (std::vector<std::uint64_t>{2, 1, 2, 3, 1, 3}));
        QCOMPARE(samples.thread[5], ThreadId{2});
        QCOMPARE(samples.branches[5].first, 3U);
        QVERIFY(samples.labels[5] == samples.labels[3] && samples.labels[4] == LabelSetId::Empty);
        QCOMPARE(asText(merged.payload(samples.payload[5])), "1");
        QVERIFY(merged.payload(samples.payload[4]).empty() && merged.branches(samples.branches[4]).empty());
    }

    void anIntervalHoldsItsStartButNotItsEnd() {
        std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): repeatable
        constexpr ThreadId thread{1};
        IntervalTable<StateInterval> table;
        Nanoseconds end = 0;
        for (int count = 0; count < 20; ++count) {
            const Nanoseconds start = end + (random() % 2);
            end = start + 1 + (random() % 3);
            table.edit(thread).push_back({start, end});
        }
        const auto overlapping = [&](TimeSpan span) {
            return std::size_t(std::ranges::count_if(table.all(), [&](const StateInterval& interval) {
                return interval.start < span.last && span.first < interval.end;
            }));
        };
        for (Nanoseconds time = 0; time <= end; ++time) {
            QCOMPARE(table.within(thread, {time, time + 5}).size(), overlapping({time, time + 5}));
            const std::optional<IntervalId> found = table.at(thread, time);
            QCOMPARE(found.has_value(), overlapping({time, time + 1}) == 1);
            QVERIFY(!found || (table[*found].start <= time && time < table[*found].end));
        }
        QVERIFY(table.of(ThreadId{0}).empty() && !table.at(ThreadId{2}, 5));
    }
};

EMBER_TEST(TablesTest)

}  // namespace ember

#include "tables_test.moc"
