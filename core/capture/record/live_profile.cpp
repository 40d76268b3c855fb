#include "core/capture/record/live_profile.h"

#include "core/capture/cache/build_watcher.h"
#include "core/capture/cache/kept_files.h"
#include "core/capture/cache/remote_files.h"
#include "core/capture/record/file_sink.h"
#include "core/capture/record/record_source.h"
#include "core/capture/record/refusal_text.h"
#include "core/ingest/sliding_window.h"
#include "core/jobs/latest_job.h"

#include <QEventLoop>
#include <QTimer>

#include <future>

namespace ember {
namespace {

constexpr std::size_t maxSliceBytes = SlidingWindow::maxBytes / 8;

// The state that the jobs share. A job may outlive the LiveProfile.
struct LiveIngest {
    struct Refresh {
        Recording recording;
        std::shared_ptr<const WindowRecords> records;
    };

    // Restoring lost callers would go through all stacks again at each refresh.
    explicit LiveIngest(const Host& host)
        : remoteFiles(host, {}, progress),
          window(
              {.lostCallers = false, .workers = 1, .onFirstHit = host.isRemote() ? remoteFiles.onFirstHit() : nullptr},
              progress) {}

    Refresh refresh() {
        remoteFiles.fetchNames(window.ingest().survey());
        return {window.ingest().snapshot(), std::make_shared<const WindowRecords>(window.records())};
    }

    std::mutex mutex;  // held by the running job
    Progress progress;
    RemoteFiles remoteFiles;
    SlidingWindow window;
};

}  // namespace

// It keeps draining the pipe while a job symbolizes or fetches, or else the kernel would drop records.
class LiveProfile::Reader : public QObject {
public:
    Reader(LiveProfile& owner, const Preflight& preflight, std::chrono::milliseconds refresh)
        : m_owner(owner),
          m_refresh(refresh),
          m_duration(preflight.settings.timing.duration),
          m_ingest(std::make_shared<LiveIngest>(preflight.settings.target.host)) {
        m_ticks.callOnTimeout([this] { flush(); });
        m_source = startRecordSource(preflight,
                                     {.streamed = [this](std::string_view bytes) { take(bytes); },
                                      .printed = [](const QByteArray&) {},
                                      .ended = [this](const RunEnding& ending) { end(ending); }},
                                     [this] { begin(); });
        if (cachesBuilds(preflight.settings) && !preflight.plan.passesUnwinder)
            m_builds.emplace(preflight.settings.target);
    }

    void stop() {
        m_isStopping = true;
        m_source->stop();
    }

    // Any thread may call this.
    void cancel() const { m_ingest->progress.cancel(); }

private:
    using Refresh = LiveIngest::Refresh;

    void post(std::function<void(LiveProfile& owner)> call) {
        QMetaObject::invokeMethod(&m_owner.m_mailbox, [&owner = m_owner, call = std::move(call)] { call(owner); });
    }

    // A duration counts from here, since perf may take seconds to get ready on a small board.
    void begin() {
        if (m_ending)
            return;
        m_ticks.start(m_refresh);
        if (m_duration)
            QTimer::singleShot(*m_duration, Qt::PreciseTimer, this, [this] { stop(); });
    }

    // On the source's thread. If ingesting cannot keep up, it waits, so that memory stays bounded and the kernel drops
    // samples.
    void take(std::string_view bytes) {
        std::unique_lock lock(m_slicesMutex);
        m_slices.back() += bytes;
        if (m_slices.back().size() <= maxSliceBytes)
            return;
        const bool isFull = m_slices.size() * maxSliceBytes >= SlidingWindow::maxBytes;
        m_slices.emplace_back();
        lock.unlock();
        if (isFull)
            const std::scoped_lock waitForJob(m_ingest->mutex);
        QMetaObject::invokeMethod(this, [this] {
            if (!m_job.isRunning() && !m_ending)
                ingest();
        });
    }

    // By itself, a source hands over a buffer only when it has filled. Answers that came late and together would each
    // cut an empty slice, and push the samples out of the window.
    void flush() {
        if (std::exchange(m_isFlushing, true))
            return;
        m_source->flush(RecordSource::Flush::Records, [this](const BuildIdsByPath&) {
            m_isFlushing = false;
            if (!m_ending)
                ingest();
        });
    }

    // Ends the current slice. A machine that is too busy skips a refresh, rather than never finishing one.
    void ingest() {
        std::unique_lock lock(m_slicesMutex);
        if (m_job.isRunning()) {
            m_slices.emplace_back();
            return;
        }
        std::vector<std::string> taken = std::exchange(m_slices, std::vector<std::string>(1));
        lock.unlock();
        const bool isLast = m_ending.has_value();  // then the slice may be nearly empty, and does not count
        const std::size_t kept = std::max<std::size_t>(m_owner.m_window.load() / m_refresh, 1) + (isLast ? 1 : 0);
        auto work = [ingest = m_ingest, slices = std::move(taken), kept, isLast, hasFailed = !m_failure.isEmpty(),
                     isShown = !m_owner.m_isFrozen](Progress&) -> std::optional<Refresh> {
            if (hasFailed)
                return std::nullopt;
            const std::scoped_lock running(ingest->mutex);
            for (const std::string& slice : slices)
                ingest->window.advance(slice, kept, isLast && &slice == &slices.back());
            return isShown && ingest->window.hasBegun() ? std::optional(ingest->refresh()) : std::nullopt;
        };
        const auto next = [this, isLast] {
            if (m_ending)
                isLast ? finish(failure()) : ingest();
        };
        m_job.start(
            std::move(work),
            [this, next](const std::optional<Refresh>& refresh) {
                if (refresh)
                    show(*refresh);
                next();
            },
            [this, next](const QString& message) {
                m_failure = message;
                m_ending ? next() : stop();
            });
    }

    void show(const Refresh& refresh) {
        m_hasShown = true;
        post([refresh](LiveProfile& owner) {
            if (owner.m_isFrozen)
                return;
            owner.m_shown = refresh.records;
            owner.m_callbacks.refreshed(refresh.recording);
        });
    }

    void end(const RunEnding& ending) {
        m_ticks.stop();
        m_builds.reset();
        m_ending = ending;
        if (ending.hasExecFailed || (ending.hasLaunchFailureStatus && !m_hasShown)) {
            m_job.cancel();
            finish(withMessages(diagnoseRefusal("Workload failed")));
        } else if (!m_job.isRunning()) {
            ingest();
        }
    }

    QString withMessages(const Diagnostic& cause) const {
        return (cause.message() + '\n' + m_ending->stderrTail).trimmed();
    }

    QString failure() const {
        if (!m_failure.isEmpty())
            return m_failure;
        const bool isUnexplained = !m_ingest->window.hasBegun() && m_ending->failure.isEmpty() && !m_isStopping;
        return isUnexplained ? withMessages(m_source->diagnoseFailure(*m_ending)) : m_ending->failure;
    }

    void finish(const QString& failure) {
        post([failure, notes = QStringList{m_ending->exitStatus, m_ending->leftRunning}](LiveProfile& owner) {
            owner.m_notes = notes;
            owner.m_notes.removeAll(QString());
            owner.m_callbacks.ended(failure);
        });
    }

    LiveProfile& m_owner;
    std::chrono::milliseconds m_refresh;
    std::optional<std::chrono::milliseconds> m_duration;
    const std::shared_ptr<LiveIngest> m_ingest;
    std::mutex m_slicesMutex;
    std::vector<std::string> m_slices = std::vector<std::string>(1);  // not yet ingested; the last one grows
    bool m_isStopping = false;
    bool m_isFlushing = false;
    bool m_hasShown = false;
    QString m_failure;  // of a job
    std::optional<RunEnding> m_ending;
    std::optional<BuildWatcher> m_builds;
    QTimer m_ticks;
    LatestJob m_job;
    std::unique_ptr<RecordSource> m_source;
};

LiveProfile::LiveProfile(const Preflight& preflight, Pace pace, Callbacks callbacks)
    : m_callbacks(std::move(callbacks)), m_preflight(preflight), m_window(pace.window) {
    std::promise<Reader*> started;
    std::future<Reader*> result = started.get_future();
    m_thread.reset(QThread::create([this, &preflight, pace, promise = std::move(started)]() mutable {
        std::optional<Reader> reader;
        try {
            promise.set_value(&reader.emplace(*this, preflight, pace.refresh));
        } catch (const std::exception&) {
            promise.set_exception(std::current_exception());
            return;
        }
        QEventLoop().exec();
    }));
    m_thread->start();
    try {
        m_reader = result.get();
    } catch (const std::exception&) {
        m_thread->wait();
        throw;
    }
}

LiveProfile::~LiveProfile() {
    m_reader->cancel();
    m_thread->quit();
    m_thread->wait();
}

void LiveProfile::stop() {
    QMetaObject::invokeMethod(m_reader, [reader = m_reader] { reader->stop(); });
}

void LiveProfile::save(RecordingFile& file) const {
    if (!m_shown)
        throw Error(Tr::tr("Nothing has been recorded yet."));
    StreamWriter writer(file, m_preflight);
    m_shown->write([&](std::string_view bytes) { writer.append(bytes); });
    writer.eraseSecrets();
    writer.seal({});
    file.commit();
    PauseLog().appendTo(toPath(file.path()), {}, Progress());
    noteRecording(toPath(file.path()), toPath(file.path()));
}

void LiveProfile::save(const Path& path) const {
    RecordingFile file(toQString(path), m_preflight.settings.target);
    save(file);
}

}  // namespace ember
