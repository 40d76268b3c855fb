#include "core/ingest/schedule/wall_time.h"
#include "core/model/validation.h"
#include "core/tracepoints/field_events.h"
#include "tests/support/field_file.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

// Notes which module's code it was asked for.
struct CodeSpy final : CodeSource {
    void read(ModuleId module, Progress&, const std::function<void(ModuleCode&)>&) const override {
        asked.push_back(module);
    }

    mutable std::vector<ModuleId> asked;
};

Recording withASleep(const Recording& recording, std::shared_ptr<const CodeSource> code = {}) {
    Measurements all = recording.measurements();
    const SampleTable& samples = all.events[{}].samples;
    all.schedule.intervals.edit({}).push_back(
        {samples.time.back(), samples.time.back() + 50, samples.stack.back(), {}, 0, ThreadState::Sleeping});
    Names names = recording.names();
    names.code = std::move(code);
    return {std::move(all), std::move(names)};
}

Recording derivedFrom(Recording recording, const std::string& eventName) {
    return withFieldEvents(std::move(recording), std::array{eventName}, Progress());
}

}  // namespace

class DerivationTest : public QObject {
    Q_OBJECT

private slots:
    void addingStateFramesLeavesEveryOtherStackAsItWas() {
        const Recording before = withASleep(randomRecording(1, 40));
        const Recording after = withOffCpuEvents(before);
        validate(after.measurements(), after.names());
        for (const EventId event : before.events().ids())
            QCOMPARE(foldedOf(after, event), foldedOf(before, event));
        QCOMPARE(after.moduleOf(functionNamed(after, "malloc")).name(), "libc.so.6");
        QVERIFY(foldedOf(after, *after.offCpuEvent()).front().endsWith(";[sleeping] 50"));
        const StackId waiting = after.events()[*after.offCpuEvent()].samples.stack.front();
        QCOMPARE(after.locations()[after.stacks()[waiting].key].kind, FrameKind::Sleeping);
        QVERIFY(!before.offCpuEvent());
    }

    void aModuleKeepsItsCodeWhenItIsRenumbered() {
        const auto spy = std::make_shared<const CodeSpy>();
        const Recording after = withOffCpuEvents(withASleep(RecordingBuilder().sample("main;f@libf.so").build(), spy));
        Progress progress;
        for (const char* function : {"f", "[sleeping]", "main"})
            after.code()->read(after.functions()[functionNamed(after, function)].module, progress, [](ModuleCode&) {});
        QCOMPARE(spy->asked, (std::vector{ModuleId{1}, ModuleId{0}}));
    }

    void samplesAreCopiedOnlyWhileAnotherRecordingUsesThem() {
        Recording recording = loadBytes(fieldFile().toStdString());
        const StackId* const stacks = recording.events()[{}].samples.stack.data();
        const std::size_t events = recording.events().size();
        QCOMPARE(derivedFrom(recording, "/weight=delay/").events().size(), events + 1);
        QCOMPARE(recording.events().size(), events);
        const Recording moved = derivedFrom(std::move(recording), "/weight=delay/");
        QCOMPARE(moved.events()[{}].samples.stack.data(), stacks);
    }

    void aValueStaysOneFunctionThroughSeveralChoices() {
        const Recording once = derivedFrom(loadBytes(fieldFile().toStdString()), "/group=comm/");
        const Recording twice = derivedFrom(once, "/weight=delay,group=comm/");
        QCOMPARE(twice.events().size(), once.events().size() + 1);
        QCOMPARE(functionNamed(twice, "comm=aide"), functionNamed(once, "comm=aide"));
        QCOMPARE(twice.modules().size(), once.modules().size());
    }
};

EMBER_TEST(DerivationTest)

}  // namespace ember

#include "derivation_test.moc"
