#include "core/capture/live_profile.h"

#include "core/capture/perf_refusal.h"
#include "core/capture/remote_files.h"
#include "core/load/load_perf_data.h"
#include "core/load/name_cache.h"

#include <QFile>
#include <QSaveFile>
#include <QTemporaryDir>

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
            modules.insert(module.path);
        if (modules.size() == known)
            return recording;

        const QTemporaryDir folder;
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
    std::set<std::string> modules;  // of another machine, that have been asked for
    std::shared_ptr<NameCache> names = std::make_shared<NameCache>();
};

LiveProfile::LiveProfile(const Preflight& preflight, Pace pace, Callbacks callbacks)
    : m_callbacks(std::move(callbacks)),
      m_refresh(pace.refresh),
      m_reader(std::make_shared<Reader>(preflight.settings.host)),
      m_perf(PerfProcess::start(
          preflight, {.streamed = [this](const QByteArray& data) { m_stream.append({data.begin(), data.end()}); },
                      .printed = [](const QByteArray&) {},
                      .ended = [this](const PerfProcess::Ending& ending) { end(ending); }})) {
    setWindow(pace.window);
    // By itself, perf hands over a buffer only when it is half full.
    m_ticks.callOnTimeout([this] {
        m_perf->steer({"ping"}, [this] { QTimer::singleShot(timeToFlush, &m_ticks, [this] { refresh(); }); });
    });
    m_perf->steer({"ping"}, [this] {
        m_perf->releaseProgram();
        m_ticks.start(m_refresh);
    });
}

void LiveProfile::setWindow(std::chrono::milliseconds window) {
    m_stream.setSlices(std::max<std::size_t>(window / m_refresh, 1));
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

void LiveProfile::end(const PerfProcess::Ending& ending) {
    m_ticks.stop();
    const SlidingStream::Pieces pieces = m_stream.cut();
    m_ending = m_failure.isEmpty() ? ending.failure : m_failure;
    if (!pieces.empty())
        show(pieces);
    else if (m_ending->isEmpty() && !m_isStopping)
        m_callbacks.ended((explainRefusal(m_perf->lastWords()) + '\n' + m_perf->lastWords()).trimmed());
    else
        m_callbacks.ended(*m_ending);
}

void LiveProfile::stop() {
    m_isStopping = true;
    m_perf->stop();
}

void LiveProfile::save(const Path& path) const {
    if (m_shown.empty())
        throw Error(Tr::tr("Nothing has been recorded yet."));
    QSaveFile file(toQString(path));
    file.open(QFile::WriteOnly);
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    writeTo(file, m_shown);
    if (std::error_code ignored; file.flush() && std::filesystem::is_regular_file(path, ignored))
        std::filesystem::rename(path, formerOf(path), ignored);
    if (!file.commit())
        throw Error(Tr::tr("Cannot write %1: %2").arg(toQString(path), file.errorString()));
}

}  // namespace ember
