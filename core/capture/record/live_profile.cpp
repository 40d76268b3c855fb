#include "core/capture/record/live_profile.h"

#include "core/capture/record/erase_environment.h"
#include "core/capture/record/perf_refusal.h"
#include "core/capture/record/remote_files.h"
#include "core/ingest/load_perf_data.h"
#include "core/ingest/name_cache.h"

#include <QFile>

#include <sys/mman.h>

#include <set>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr auto timeToFlush = 60ms;

void writeTo(QIODevice& file, const SlidingStream::Pieces& pieces) {
    for (const auto& piece : pieces)
        file.write(piece->data(), qint64(piece->size()));
}

}  // namespace

// What lasts from one load to the next.
struct LiveProfile::Reader {
    explicit Reader(Host source) : host(std::move(source)) {}

    Recording read(const SlidingStream::Pieces& pieces, Progress& progress) {
        const std::scoped_lock lock(mutex);
        Recording recording = load(pieces, progress);
        const std::size_t known = modules.size();
        for (const Module& module : host.isRemote() ? recording.modules() : Table<ModuleId, Module>())
            modules.emplace(module.path, module.buildId);
        if (modules.size() == known)
            return recording;

        const TemporaryFolder folder;
        QFile copy(folder.filePath("perf.data"));
        copy.open(QFile::WriteOnly | QFile::Unbuffered);
        writeTo(copy, pieces);
        fetchRemoteFiles(host, toPath(copy.fileName()), progress);
        names = std::make_shared<NameCache>();
        return load(pieces, progress);
    }

    Recording load(const SlidingStream::Pieces& pieces, Progress& progress) const {
        File file(memfd_create("live", MFD_CLOEXEC));
        for (const auto& piece : pieces)
            file.append(asBytes(*piece));
        return loadPerfData(Input(std::move(file), progress), "-",
                            {.inlineFrames = false, .sourceFiles = false, .workers = 1, .cache = names}, progress);
    }

    Host host;
    std::mutex mutex;
    std::set<std::pair<std::string, std::string>> modules;  // of another machine, that have been asked for
    std::shared_ptr<NameCache> names = std::make_shared<NameCache>();
};

LiveProfile::LiveProfile(const Preflight& preflight, Pace pace, Callbacks callbacks)
    : m_callbacks(std::move(callbacks)),
      m_settings(preflight.settings),
      m_pace(pace),
      m_reader(std::make_shared<Reader>(preflight.settings.target.host)),
      m_source(
          startPerfSource(preflight,
                          {.streamed = [this](const QByteArray& data) { m_stream.append({data.begin(), data.end()}); },
                           .printed = [](const QByteArray&) {},
                           .ended = [this](const RunEnding& ending) { end(ending); }},
                          [this] { begin(); })) {
    if (keepsBuilds(m_settings))
        m_builds.emplace(m_settings.target);
    setWindow(pace.window);
    m_ticks.callOnTimeout([this] { flush(); });
}

// A duration counts from here, since perf may take seconds to get ready on a small board.
void LiveProfile::begin() {
    if (m_ending)
        return;
    m_ticks.start(m_pace.refresh);
    if (m_settings.timing.duration)
        QTimer::singleShot(*m_settings.timing.duration, Qt::PreciseTimer, &m_ticks, [this] { stop(); });
}

void LiveProfile::setWindow(std::chrono::milliseconds window) {
    m_pace.window = window;
    m_stream.setSlices(std::max<std::size_t>(window / m_pace.refresh, 1));
}

// By itself, perf hands over a buffer only when it is half full. Answers that came late and together would each cut an
// empty slice, and push the samples out of the window.
void LiveProfile::flush() {
    if (std::exchange(m_isFlushing, true))
        return;
    m_source->flush([this] {
        QTimer::singleShot(timeToFlush, &m_ticks, [this] {
            m_isFlushing = false;
            refresh();
        });
    });
}

// A machine that is too busy to keep up skips a refresh, rather than never finishing one.
void LiveProfile::refresh() {
    if (m_ending)
        return;
    const SlidingStream::Pieces pieces = m_stream.cut();
    if (!pieces.empty() && !m_isFrozen && !m_loading.isRunning())
        show(pieces);
}

void LiveProfile::show(const SlidingStream::Pieces& pieces) {
    m_loading.start([pieces, reader = m_reader](Progress& progress) { return reader->read(pieces, progress); },
                    [this, pieces](const Recording& recording) {
                        if (!m_isFrozen) {
                            m_shown = pieces;
                            m_callbacks.refreshed(recording);
                        }
                        if (m_ending)
                            m_callbacks.ended(*m_ending);
                    },
                    [this](const QString& message) {
                        m_failure = message;
                        m_ending ? m_callbacks.ended(message) : stop();
                    });
}

void LiveProfile::end(const RunEnding& ending) {
    m_ticks.stop();
    m_builds.reset();
    m_notes = QStringList{ending.exitStatus, ending.leftRunning};
    m_notes.removeAll(QString());
    setWindow(std::max(m_pace.window, m_pace.refresh) + m_pace.refresh);  // the last slice may be nearly empty
    const SlidingStream::Pieces pieces = m_stream.cut();
    m_ending = m_failure.isEmpty() ? ending.failure : m_failure;
    const bool hasNotRun = ending.hasLaunchFailureStatus && m_shown.empty();
    if (hasNotRun || ending.hasExecFailed)
        m_callbacks.ended((diagnoseRefusal("Workload failed").message() + '\n' + ending.stderrTail).trimmed());
    else if (!pieces.empty())
        show(pieces);
    else if (m_ending->isEmpty() && !m_isStopping)
        m_callbacks.ended((m_source->diagnoseFailure(ending).message() + '\n' + ending.stderrTail).trimmed());
    else
        m_callbacks.ended(*m_ending);
}

void LiveProfile::stop() {
    m_isStopping = true;
    m_source->stop();
}

void LiveProfile::save(RecordingFile& file) const {
    if (m_shown.empty())
        throw Error(Tr::tr("Nothing has been recorded yet."));
    for (const auto& piece : m_shown)
        file.append(*piece);
    eraseValues(toPath(file.path()), m_settings.target.environment);
    file.commit();
}

void LiveProfile::save(const Path& path) const {
    RecordingFile file(toQString(path), m_settings.target);
    save(file);
}

}  // namespace ember
