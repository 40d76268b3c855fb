#include "core/capture/heap/heap_feed.h"
#include "core/capture/host/supervised_process.h"
#include "core/capture/plan/heap_plan.h"
#include "core/capture/plan/installed_files.h"
#include "core/capture/record/launched_program.h"
#include "core/capture/record/refusal_text.h"
#include "core/capture/record/ring_thread.h"
#include "core/rings/root_helper.h"
#include "core/symbols/live_process.h"

#include <sys/socket.h>

#include <csignal>

namespace ember {
namespace {

// Our own recorder. The program waits before its `exec` until the events are open. Records go from the rings' thread
// to the unwinder's, and from there to the callback; all else happens in the owner's event loop.
class RingSource final : public RecordSource {
public:
    RingSource(const Preflight& preflight, RunCallbacks callbacks, Done ready)
        : m_target(preflight.settings.target), m_callbacks(std::move(callbacks)) {
        RingRequest request = preflight.plan.ownRequest.value();
        if (preflight.settings.isElevated)
            startHelper();
        if (preflight.plan.heapInterval)
            m_heap.emplace(*preflight.plan.heapInterval, request.clock);
        if (!preflight.plan.program.isEmpty())
            holdProgram(preflight);
        if (m_target.isLaunch())
            request.target.heldProgram = m_program.pid();

        m_unwinder.emplace(
            preflight, *m_kernel,
            StreamUnwinder::Callbacks{.streamed = m_callbacks.streamed,
                                      .failed = [this](const StreamUnwinder::Result&) { post([this] { stop(); }); },
                                      .ended =
                                          [this](const StreamUnwinder::Result& result) {
                                              post([this, result] {
                                                  m_unwound = result;
                                                  stopProgram();
                                                  endIfBothEnded();
                                              });
                                          }},
            m_heap ? &*m_heap : nullptr);
        m_rings.emplace(
            *m_kernel, std::move(request), *m_unwinder,
            RingThread::Callbacks{.opened = [this] { post([this] { m_program.release(); }); },
                                  .started = [this, ready = std::move(ready)] { post(ready); },
                                  .targetEnded = [this] { post([this] { noteEndOfEvents(); }); },
                                  .refused =
                                      [this, access = preflight.access](const KernelError& error) {
                                          post([this, error, access] { refuse(diagnoseRefusal(error, access)); });
                                      }});
    }

    ~RingSource() override {
        m_program.kill();
        abandonHelper();
        m_rings.reset();
        m_unwinder.reset();
        m_kernel.reset();  // the helper exits when its socket closes
        m_helper.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(RingSource)

    void setPaused(bool isPaused, Done applied, Done confirmed) override {
        m_rings->call([=, this](RingReader& reader) {
            reader.setPaused(isPaused);
            post(applied);
            post(confirmed);
        });
    }

    bool pauseStopsAllRecords() const override { return false; }

    void flush(Flush extent, Flushed done) override {
        m_rings->call([=, this](RingReader& reader) {
            if (extent == Flush::WithFiles)
                reader.sampleSleepers();
            reader.drain();
            m_unwinder->flush(extent == Flush::WithFiles, [=, this](const StreamUnwinder::Result& result) {
                post([=] { done(result.buildIds); });
            });
        });
    }

    void stop() override {
        m_rings->stop();
        abandonHelper();
        stopProgram();
    }

    Diagnostic diagnoseFailure(const RunEnding& /*ending*/) const override {
        return {"no-records", Severity::Error, Tr::tr("The kernel delivered no records.")};
    }

private:
    void post(Done call) { QMetaObject::invokeMethod(&m_mailbox, std::move(call), Qt::QueuedConnection); }

    // pkexec keeps only the three standard streams open.
    void startHelper() {
        std::array<int, 2> ends{};
        if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
            throw Error(describeErrno(errno));
        const File helpersEnd(ends[1]);
        auto access = std::make_unique<HelperAccess>(Descriptor(ends[0]));
        m_helperAccess = access.get();
        m_kernel = std::move(access);
        m_helper.setChildProcessModifier([socket = ends[1]] { dup2(socket, STDIN_FILENO); });
        m_helper.start("pkexec", {rootHelperPath()});
        if (!m_helper.waitForStarted())
            throw Error(Tr::tr("Cannot start %1: %2").arg("pkexec", m_helper.errorString()));
    }

    // While pkexec asks for the password, we may still signal it.
    void abandonHelper() {
        if (m_helperAccess && !m_rings->isOpen()) {
            m_helperAccess->hangUp();
            m_helper.terminate();
        }
    }

    void holdProgram(const Preflight& preflight) {
        QProcess& channels = m_program.channels();
        channels.setProcessEnvironment(
            prepareForProgram(channels, m_target, preflight.settings.control, !m_callbacks.printed));
        channels.setProcessChannelMode(m_callbacks.printed ? QProcess::MergedChannels : QProcess::ForwardedChannels);
        QObject::connect(&channels, &QProcess::readyRead, [this, &channels] {
            const QByteArray text = channels.readAll();
            keepTail(m_outputTail, text);
            m_callbacks.printed(text);
        });
        QStringList variables = m_target.environment + preflight.plan.runtimes.variables;
        if (m_heap)
            variables << preloadVariables(preflight.plan.runtimes.launch.environment) << m_heap->variable();
        m_program.startHeld(preflight.plan.program, variables, [this] {
            m_rings->stop();
            abandonHelper();
            endIfBothEnded();
        });
    }

    // A launched program that loses its events, as a setuid one does, runs on to its end.
    void noteEndOfEvents() {
        if (!m_target.isLaunch())
            m_rings->stop();
        else if (m_program.isRunning() && !readProcFile(m_program.pid(), "cmdline").isEmpty())
            ++m_timesSeenUnrecorded;
    }

    void stopProgram() {
        if (!m_program.isRunning() || m_program.hasExited())
            return;
        m_isStopping = true;
        m_program.stop();
    }

    void refuse(const Diagnostic& cause) {
        m_refusal = m_rings->wasStopped() ? QString() : cause.text();
        m_isStopping = true;
        m_program.kill();
    }

    void endIfBothEnded() {
        if (!m_unwound || m_program.isRunning() || std::exchange(m_hasEnded, true))
            return;
        const auto& [code, isSignal, leftRunning] = m_program.exit();
        RunEnding ending = m_isStopping ? RunEnding() : endingOfProgram(code, isSignal, leftRunning);
        ending.failure = m_refusal;
        ending.ranOnUnrecorded = m_timesSeenUnrecorded > 1;  // once may be its exit
        ending.stderrTail = m_outputTail;
        ending.take(*m_unwound);
        m_callbacks.ended(ending);
    }

    Target m_target;
    RunCallbacks m_callbacks;
    QObject m_mailbox;
    QProcess m_helper;
    HelperAccess* m_helperAccess = nullptr;
    std::unique_ptr<KernelAccess> m_kernel = std::make_unique<KernelAccess>();
    SupervisedProcess m_program;
    QByteArray m_outputTail;
    QString m_refusal;
    int m_timesSeenUnrecorded = 0;
    bool m_isStopping = false;
    bool m_hasEnded = false;
    std::optional<StreamUnwinder::Result> m_unwound;
    std::optional<HeapFeed> m_heap;
    std::optional<StreamUnwinder> m_unwinder;
    std::optional<RingThread> m_rings;
};

}  // namespace

std::unique_ptr<RecordSource> startRingSource(const Preflight& preflight, const RunCallbacks& callbacks,
                                              RecordSource::Done ready) {
    return std::make_unique<RingSource>(preflight, callbacks, std::move(ready));
}

}  // namespace ember
