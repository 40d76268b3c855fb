#include "core/capture/record/recorder.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace ember {
namespace {

// A source without perf, which the test drives by hand.
class ScriptedSource final : public RecordSource {
public:
    ScriptedSource(RunCallbacks given, Done whenReady) : callbacks(std::move(given)), ready(std::move(whenReady)) {}

    void setPaused(bool isPaused, Done applied, Done confirmed) override {
        commands << (isPaused ? "pause" : "resume");
        applied();
        confirm = std::move(confirmed);
    }
    bool pauseStopsAllRecords() const override { return false; }
    void flush(Flush /*extent*/, Flushed done) override { done({}); }
    void stop() override { commands << "stop"; }
    Diagnostic diagnoseFailure(const RunEnding& ending) const override { return {.cause = ending.stderrTail}; }

    void deliverSamples(int count) const {
        PerfDataBuilder builder;
        builder.map({"/a", 0x1000});
        for (int sample = 0; sample < count; ++sample)
            builder.sample({.ip = 0x1010});
        callbacks.streamed(builder.pipe());
    }

    RunCallbacks callbacks;
    Done ready;
    Done confirm;
    QStringList commands;
};

struct ScriptedRun {
    explicit ScriptedRun(const Timing& timing = {}) {
        const RecordSettings settings{.timing = timing, .control = {.canPause = true}, .sink = {path}};
        recorder.emplace(Preflight{.settings = settings, .plan = {.isControlled = true}},
                         Recorder::Callbacks{.finished = [this](const RecordResult& finished) { result = finished; }},
                         [this](const Preflight&, RunCallbacks callbacks, RecordSource::Done ready) {
                             auto made = std::make_unique<ScriptedSource>(std::move(callbacks), std::move(ready));
                             source = made.get();
                             return made;
                         });
    }

    QTemporaryDir folder;
    QString path = folder.filePath("perf.data");
    ScriptedSource* source = nullptr;
    std::optional<RecordResult> result;
    std::optional<Recorder> recorder;
};

}  // namespace

class RecordSourceTest : public QObject {
    Q_OBJECT
private slots:
    void anySourceIsTakenThroughDelayAndDurationIntoAFile() {
        using std::chrono_literals::operator""ms;
        ScriptedRun run({.delay = 1ms, .duration = 1ms});
        QCOMPARE(run.recorder->phase(), Recorder::Phase::Starting);
        run.source->ready();
        QCOMPARE(run.recorder->phase(), Recorder::Phase::Waiting);
        QTRY_COMPARE_WITH_TIMEOUT(run.source->commands, (QStringList{"resume", "stop"}), waitTimeout);
        run.source->deliverSamples(20);
        QVERIFY(!QFile::exists(run.path));
        run.source->callbacks.ended({});
        QTRY_VERIFY_WITH_TIMEOUT(run.result, waitTimeout);
        QCOMPARE(joinMessages(run.result->warnings), "");
        QCOMPARE(foldedOf(loadFile(toPath(run.result->path))), QStringList{":100;[a+0x10] 20"});
    }

    void aPauseIsReportedOnlyOnceTheSourceConfirmsIt() {
        ScriptedRun run;
        run.source->ready();
        bool holds = false;
        run.recorder->setPaused(true, [&] { holds = true; });
        QCOMPARE(run.recorder->phase(), Recorder::Phase::Paused);
        QVERIFY(!holds);
        run.source->confirm();
        QVERIFY(holds);
    }

    void aSourceThatDeliversNothingExplainsItselfAndLeavesNoFile() {
        ScriptedRun run;  // NOLINT(misc-const-correctness): its callback sets the result
        run.source->callbacks.ended({.stderrTail = "No such event."});
        QVERIFY(run.result && run.result->path.isEmpty());
        QCOMPARE(run.result->failure, "No such event.");
        QVERIFY(QDir(run.folder.path()).isEmpty());
    }
};

EMBER_TEST(RecordSourceTest)

}  // namespace ember

#include "record_source_test.moc"
