#include "core/capture/record/record_source.h"

#include "core/capture/stream/resident_watch.h"
#include "core/rings/proc_records.h"

namespace ember {
namespace {

// perf delivers its records too late to learn of a short process from them.
std::function<void(Pid)> descendantsFollowedBy(ResidentWatch* watch) {
    return [watch](Pid ancestor) {
        if (watch)
            watch->follow({.pid = ancestor, .isNew = true, .withChildren = true});
    };
}

// For records that no unwinder sees: the resident sets come with the ending.
RunCallbacks withResidentSets(RunCallbacks callbacks, const RecordSettings& settings) {
    constexpr Pid init = 1;
    const std::shared_ptr<ResidentWatch> watch = ResidentWatch::startFor(settings);
    if (!watch || settings.sink.isLive())
        return callbacks;
    KernelAccess kernel;
    for (const Pid task : settings.target.processes + settings.target.threads)
        watch->follow({.pid = processOfThread(kernel, task), .withChildren = true});
    if (settings.target.coversCpus())
        watch->follow({.pid = init, .withChildren = true});
    callbacks.launched = descendantsFollowedBy(watch.get());
    callbacks.ended = [watch, ended = std::move(callbacks.ended)](RunEnding ending) {
        ending.residentSets = watch->take();
        ended(ending);
    };
    return callbacks;
}

// perf, with its stream going through an unwinder.
class UnwoundPerfSource final : public RecordSource {
public:
    UnwoundPerfSource(const Preflight& preflight, const RunCallbacks& callbacks, Done ready)
        : m_unwinder(preflight, m_kernel,
                     {.streamed = callbacks.streamed,
                      .failed = [this](const StreamUnwinder::Result&) { post([this] { stop(); }); },
                      .ended =
                          [this, ended = callbacks.ended](const StreamUnwinder::Result& result) {
                              post([this, ended, result] {
                                  m_ending.take(result);
                                  ended(m_ending);
                              });
                          }}),
          m_perf(startPerfSource(preflight,
                                 {.streamed = [this](std::string_view bytes) { take(bytes); },
                                  .printed = callbacks.printed,
                                  .ended = [this](const RunEnding& ending) { end(ending); },
                                  .launched = descendantsFollowedBy(m_unwinder.residentWatch())},
                                 std::move(ready))) {}

    void setPaused(bool isPaused, Done applied, Done confirmed) override {
        m_perf->setPaused(isPaused, std::move(applied), std::move(confirmed));
    }
    bool pauseStopsAllRecords() const override { return m_perf->pauseStopsAllRecords(); }

    void flush(Flush extent, Flushed done) override {
        m_perf->flush(extent, [=, this](const BuildIdsByPath&) {
            if (extent == Flush::Buffers)
                done({});
            else if (!m_hasEnded)
                m_unwinder.flush(extent == Flush::WithFiles, [=, this](const StreamUnwinder::Result& result) {
                    post([=] { done(result.buildIds); });
                });
        });
    }

    void stop() override { m_perf->stop(); }
    Diagnostic diagnoseFailure(const RunEnding& ending) const override { return m_perf->diagnoseFailure(ending); }

private:
    void post(Done call) { QMetaObject::invokeMethod(&m_mailbox, std::move(call), Qt::QueuedConnection); }

    void take(std::string_view bytes) {
        try {
            if (m_damage.isEmpty())
                m_unwinder.input().append(bytes);
        } catch (const Error& error) {
            m_damage = Tr::tr("Cannot read perf’s output: %1").arg(describe(error));
            stop();
        }
    }

    void end(const RunEnding& ending) {
        m_hasEnded = true;
        m_ending = ending;
        m_ending.failure = ending.failure.isEmpty() ? m_damage : ending.failure;
        m_unwinder.input().close();
    }

    QObject m_mailbox;
    KernelAccess m_kernel;
    RunEnding m_ending;
    QString m_damage;
    bool m_hasEnded = false;
    StreamUnwinder m_unwinder;
    std::unique_ptr<RecordSource> m_perf;
};

}  // namespace

void RunEnding::take(const StreamUnwinder::Result& unwound) {
    failure = failure.isEmpty() ? unwound.failure : failure;
    buildIds = unwound.buildIds;
    lostSamples = unwound.lostSamples;
    runtimeProblems = unwound.runtimeProblems;
    heap = unwound.heap;
}

std::unique_ptr<RecordSource> startRecordSource(const Preflight& preflight, const RunCallbacks& callbacks,
                                                RecordSource::Done ready) {
    if (const Diagnostic* obstacle = preflight.obstacle())
        throw Error(obstacle->text());
    if (preflight.settings.target.isLaunch() && preflight.settings.target.command.value(0).isEmpty())
        throw Error(Tr::tr("Specify the program to record."));
    if (preflight.plan.ownRequest)
        return startRingSource(preflight, callbacks, std::move(ready));
    if (preflight.plan.passesUnwinder)
        return std::make_unique<UnwoundPerfSource>(preflight, callbacks, std::move(ready));
    return startPerfSource(preflight, withResidentSets(callbacks, preflight.settings), std::move(ready));
}

}  // namespace ember
