#include "core/capture/plan/preflight.h"
#include "core/capture/record/perf_process.h"
#include "core/capture/record/record_source.h"
#include "core/capture/record/refusal_text.h"
#include "core/table/mapped.h"

#include <QTimer>

namespace ember {
namespace {

PerfCommand recordCommandOf(const Preflight& preflight) {
    const RecordSettings& settings = preflight.settings;
    return {.target = settings.target,
            .words = QStringList{preflight.access.perfCommand, "record"} + preflight.plan.options,
            .program = preflight.plan.program,
            .environment = settings.target.environment,
            .runtimeVariables = preflight.plan.runtimes.variables,
            .control = preflight.plan.isControlled ? std::optional(settings.control) : std::nullopt,
            .output = preflight.plan.isStreamed ? QString() : settings.sink.path,
            .isElevated = settings.isElevated,
            .watchesResidentSets = !settings.sink.isLive()};
}

class PerfSource final : public RecordSource {
public:
    PerfSource(const Preflight& preflight, const RunCallbacks& callbacks, Done ready)
        : m_settings(preflight.settings),
          m_command(recordCommandOf(preflight)),
          m_eventNames(preflight.plan.pausedEvents),
          m_perfTakesNames(preflight.access.canDisableByName),
          m_capturesMessages(callbacks.printed || m_settings.isElevated || m_settings.target.host.isRemote()),
          m_wantsPause(m_settings.beginsLate()) {
        m_startup.setSingleShot(true);
        m_startup.setTimerType(Qt::PreciseTimer);
        m_startup.callOnTimeout([this] { repeatEarlyPause(); });
        m_perf = PerfProcess::start(m_command, observed(callbacks));
        const auto begin = [this, ready = std::move(ready)] {
            m_perf->releaseProgram();
            const bool execEnablesEvents = m_settings.target.isLaunch() && !m_settings.beginsLate();
            if (m_command.control && m_settings.hasPauses() && (execEnablesEvents || m_settings.isElevated))
                m_startup.start(std::chrono::milliseconds(200));
            ready();
        };
        // With -D on a running process, the event that records mappings starts disabled too, and has no name.
        if (!m_command.control)
            begin();
        else if (m_settings.beginsLate() && m_settings.target.isAttached())
            m_perf->control(QStringList{"enable"} + pauseCommands(), begin);
        else
            drainBuffers(begin);
    }

    void setPaused(bool isPaused, Done applied, Done confirmed) override {
        m_wantsPause = isPaused;
        m_perf->control(isPaused ? pauseCommands() : QStringList{"enable"}, [=, this] {
            applied();
            if (isPaused && m_startup.isActive())
                m_unconfirmed.push_back(confirmed);
            else
                confirmed();
        });
    }

    // A bare `disable` stops the records of mappings too. Before 5.12, perf takes any `disable` for a bare one.
    bool pauseStopsAllRecords() const override { return !namesFitCommands() || !m_perfTakesNames; }

    // The records take another way than the acknowledgement, and may still be on it.
    void flush(Flush /*extent*/, Flushed done) override {
        constexpr std::chrono::milliseconds timeToArrive{60};
        drainBuffers([this, timeToArrive, done = std::move(done)] {
            QTimer::singleShot(timeToArrive, &m_startup, [done] { done({}); });
        });
    }

    void stop() override { m_perf->stop(); }

    Diagnostic diagnoseFailure(const RunEnding& ending) const override {
        return diagnoseRefusal(m_capturesMessages ? ending.stderrTail
                                                  : reproduceRefusal(m_command.words + QStringList{"-o", "-"}));
    }

private:
    // perf 5.10 does not acknowledge `ping`. All versions acknowledge `snapshot`, a no-op without AUX tracing.
    void drainBuffers(Done done) { m_perf->control({"snapshot"}, std::move(done)); }

    // An elevated perf cannot be tried beforehand, so its events' names are read from the start of its stream.
    RunCallbacks observed(const RunCallbacks& callbacks) {
        constexpr std::size_t keptBytes = 1 << 20;
        return {.streamed =
                    [this, streamed = callbacks.streamed](std::string_view bytes) {
                        if (m_settings.isElevated && m_settings.hasPauses())
                            m_streamStart += bytes.substr(0, keptBytes - m_streamStart.size());
                        streamed(bytes);
                    },
                .printed = callbacks.printed,
                .ended =
                    [this, ended = callbacks.ended](const RunEnding& ending) {
                        m_startup.stop();
                        ended(ending);
                    },
                .launched = callbacks.launched};
    }

    // perf limits the length of a control command, and a pipe the number of pending ones.
    bool namesFitCommands() const {
        constexpr qsizetype longestName = 55;
        constexpr qsizetype maxNames = 1000;
        return !m_eventNames.isEmpty() && m_eventNames.size() <= maxNames &&
               std::ranges::all_of(m_eventNames,
                                   [](const QString& name) { return name.toUtf8().size() <= longestName; });
    }

    QStringList pauseCommands() {
        if (const QStringList names = eventNamesInStream(m_streamStart); !names.isEmpty())
            m_eventNames = names;
        if (!namesFitCommands())
            return {"disable"};
        return mapped(m_eventNames, [](const QString& event) -> QString { return "disable " + event; });
    }

    // perf acknowledges before the program's exec, which enables the events, and an elevated perf reveals its event
    // names only once it runs. So a pause that came during startup is sent again.
    void repeatEarlyPause() {
        const auto confirm = [pauses = std::exchange(m_unconfirmed, {})] {
            for (const Done& confirmed : pauses)
                confirmed();
        };
        // After an exec, perf still thinks that the events are disabled, and would not disable them again.
        const QStringList reset = m_settings.isElevated ? QStringList() : QStringList{"enable"};
        m_wantsPause ? m_perf->control(reset + pauseCommands(), confirm) : confirm();
    }

    RecordSettings m_settings;
    PerfCommand m_command;
    QStringList m_eventNames;
    bool m_perfTakesNames;
    bool m_capturesMessages;  // perf's messages pass through us
    bool m_wantsPause;
    std::string m_streamStart;
    std::vector<Done> m_unconfirmed;
    QTimer m_startup;
    std::unique_ptr<PerfProcess> m_perf;
};

}  // namespace

std::unique_ptr<RecordSource> startPerfSource(const Preflight& preflight, const RunCallbacks& callbacks,
                                              RecordSource::Done ready) {
    return std::make_unique<PerfSource>(preflight, callbacks, std::move(ready));
}

}  // namespace ember
