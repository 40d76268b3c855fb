#include "core/features/ratios/ratio.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

// Cycles had a counter all the time, and instructions a quarter of it. The real IPC is 2.
PerfDataBuilder multiplexedFile(bool readsInSamples) {
    using enum ReadField;
    PerfDataBuilder file;
    for (const char* name : {"cycles", "instructions"})
        file.event({.name = name,
                    .fields = bitsOf(SampleField::Identifier, SampleField::Ip, SampleField::Tid, SampleField::Time,
                                     readsInSamples ? SampleField::Read : SampleField::Period),
                    .readFields = bitsOf(TimeEnabled, TimeRunning, Id)});
    file.map({"/a", 0x1000});
    for (std::uint64_t turn = 1; turn <= 40; ++turn) {
        for (const auto& [id, period, running] : {std::array<std::uint64_t, 3>{11, 100, 1000}, {22, 50, 250}}) {
            const std::vector<std::uint64_t> reading{turn * period, turn * 1000, turn * running, id};
            WireWriter body = file.writer().words({id, 0x1010}).u32(100).u32(100).u64(file.nextTime());
            file.record(RecordType::Sample, raw(CpuMode::User),
                        (readsInSamples ? body.words(reading) : body.u64(period)).bytes);
            if (!readsInSamples && turn == 40)
                file.kernelRecord(RecordType::Read, 0, file.writer().u32(100).u32(100).words(reading).bytes,
                                  file.nextTime());
        }
    }
    return file;
}

}  // namespace

class RunningTimesTest : public QObject {
    Q_OBJECT

private slots:
    void aRatioOfMultiplexedEventsIsScaledAndTheWeightsAreNot() {
        for (const bool readsInSamples : {true, false}) {
            const Recording recording = loadBytes(multiplexedFile(readsInSamples).file());
            Tallies totals;
            for (const Event& event : recording.events())
                totals.add({event.samples.totalWeight(), event.samples.totalCount()});
            QCOMPARE(totals[EventId{1}].weight, 2000U);
            QCOMPARE(ratiosOf(recording).at(0).of(totals).value.value_or(0), 2.0);
        }
    }
};

EMBER_TEST(RunningTimesTest)

}  // namespace ember

#include "running_times_test.moc"
