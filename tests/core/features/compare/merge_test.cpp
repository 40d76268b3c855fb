#include "core/features/compare/merge.h"

#include "core/features/health/health.h"
#include "core/formats/ember/ember_file.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

// Through a saved file, as the command does.
Recording mergedAndSaved(const Recording& first, const Recording& second) {
    Merger merger;
    merger.add(first, "first");
    merger.add(second, "second");
    Progress progress;
    return loadBytes(encodeEmber(std::move(merger).finish(), {}, progress));
}

std::map<ProblemKind, Weight> problemWeights(const Recording& recording) {
    std::map<ProblemKind, Weight> weights;
    for (const Problem& problem : assessHealth(recording, {}).problems)
        weights[problem.kind] += problem.weight;
    return weights;
}

Recording withStacks(StackKind kind, const char* stack) {
    return RecordingBuilder().event("cycles", Unit::Occurrences, kind).sample(stack, 10).build();
}

Recording withStatus(SymbolStatus status, const Recording& recording) {
    Names names = recording.names();
    names.symbolStatus[ModuleId{}] = status;
    return {recording.measurements(), names};
}

}  // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void aMergeHasTheProblemsOfItsInputsAndNoOthers() {
        const Recording whole = withStacks(StackKind::FramePointers, "main;f");
        const std::vector inputs{
            whole,
            withStacks(StackKind::FramePointers, "g@libg.so"),
            withStacks(StackKind::Dwarf, "fiber;f"),
            withStacks(StackKind::None, "f"),
            withStacks(StackKind::BranchRecords, "h;f"),
            withStacks(StackKind::Text, "main;f"),
            withStatus(SymbolStatus::Changed, whole),
            withStatus(SymbolStatus::Missing, withStacks(StackKind::FramePointers, "main;[prog+0x10]"))};
        for (const Recording& first : inputs) {
            for (const Recording& second : inputs) {
                std::map<ProblemKind, Weight> expected = problemWeights(first);
                for (const auto& [kind, weight] : problemWeights(second))
                    expected[kind] += weight;
                QCOMPARE(problemWeights(mergedAndSaved(first, second)), expected);
            }
        }
    }

    void aHybridCpuAndAPlainOneHaveOneSum() {
        PerfDataBuilder twoKinds;
        twoKinds.event({"cpu_atom/cycles/"}).event({"cpu_core/cycles/"}).sample({.event = 0}).sample({.event = 1});
        const Recording hybrid = loadBytes(twoKinds.file());
        const Recording plain = loadBytes(PerfDataBuilder().event({"cycles"}).sample({}).file());
        const auto eventsOf = [](const Recording& recording) {
            QStringList events;
            for (const Event& event : recording.events())
                events << QString("%1 %2%3")
                              .arg(event.name.c_str())
                              .arg(event.samples.size())
                              .arg(event.isDerived ? " derived" : "");
            return events.join(", ");
        };
        const char* once = "cycles 3, cpu_atom/cycles/ 1 derived, cpu_core/cycles/ 1 derived";
        QCOMPARE(eventsOf(mergedAndSaved(hybrid, plain)), once);
        QCOMPARE(eventsOf(mergedAndSaved(plain, hybrid)), once);
        QCOMPARE(eventsOf(mergedAndSaved(mergedAndSaved(plain, hybrid), hybrid)),
                 "cycles 5, cpu_atom/cycles/ 2 derived, cpu_core/cycles/ 2 derived");
    }

    void samplesThatLoseTheirTimesKeepTheirNames() {
        PerfDataBuilder file;
        file.name(100, 100, "job").sample({.period = 1}).name(100, 100, "idle").sample({.period = 2});
        PerfDataBuilder untimed;
        untimed.event({.fields = TestEvent::usualFields & ~bitsOf(SampleField::Time)})
            .name(100, 100, "other")
            .sample({});
        const Recording merged = mergedAndSaved(loadBytes(file.file()), loadBytes(untimed.file()));
        QVERIFY(merged.events()[EventId{}].samples.time.empty());
        QCOMPARE(foldedOf(merged), QStringList({"idle;[unknown] 2", "job;[unknown] 1", "other;[unknown] 1"}));
    }
};

EMBER_TEST(MergeTest)

}  // namespace ember

#include "merge_test.moc"
