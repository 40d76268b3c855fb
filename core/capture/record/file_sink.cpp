#include "core/capture/record/file_sink.h"

#include "core/capture/cache/cached_files.h"
#include "core/capture/cache/remote_files.h"
#include "core/capture/record/remote_resident_sets.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/resident_records.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <chrono>

namespace ember {
namespace {

// How far the host's clock is ahead of ours, to within a round trip. Not every `date` has %N.
std::optional<Nanoseconds> clockOffsetOf(const Host& host, const Progress& progress) {
    const std::optional<Nanoseconds> time = parseSeconds(host.run({"date", "+%s.%N"}, progress).trimmed());
    return time ? std::optional(*time - PauseLog::now()) : std::nullopt;
}

Diagnostic noteOnUnfetchedFiles(
    const QString& cause = Tr::tr("Some files were not fetched from the remote host, so some symbols are missing.")) {
    return {"not-fetched", Severity::Warning, cause};
}

RecordingFile::Guard guardFor(const Preflight& preflight) {
    return RecordingFile::Guard(!preflight.plan.ownRequest || preflight.plan.keepsStackCopies() ||
                                preflight.settings.isElevated || preflight.settings.sink.last);
}

// On a full disk, what fits is kept.
FlightWindow::Excerpt writeWindow(FlightWindow& window, StreamWriter& writer, std::atomic<bool>& hasFailed) {
    FlightWindow::Excerpt excerpt = window.excerpt();
    try {
        std::exchange(excerpt.records, {}).write([&](std::string_view bytes) { writer.append(bytes); });
    } catch (const Error&) {
        hasFailed = true;
    }
    return excerpt;
}

// All or nothing, in the recording's byte order.
void appendToRecording(const Path& recording, const std::function<std::string(std::endian)>& encode) {
    QFile file(toQString(recording));
    if (!file.open(QFile::ReadWrite | QFile::ExistingOnly | QFile::Unbuffered))
        return;
    const std::string bytes = encode(byteOrderOfPerfData(file.read(8).toStdString()));
    if (const qint64 size = file.size();
        file.seek(size) && file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        file.resize(size);
}

}  // namespace

Nanoseconds PauseLog::now() {
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

void PauseLog::pause(bool stopsAllRecords) {
    if (!isPaused())
        m_pauses.push_back({.from = now(), .stopsAllRecords = stopsAllRecords});
}

void PauseLog::resume(Nanoseconds time) {
    if (isPaused())
        m_pauses.back().to = std::max(time, m_pauses.back().from + 1);
}

void PauseLog::appendTo(const Path& recording, const Host& host, const Progress& progress) const {
    if (m_isAbandoned)
        return;
    const std::optional<Nanoseconds> lead =
        host.isRemote() && !m_pauses.empty() ? clockOffsetOf(host, progress) : Nanoseconds{0};
    if (!lead)
        return;
    std::vector<PauseMark> marks = m_pauses;
    for (PauseMark& mark : marks) {
        mark.from += *lead;
        mark.to += *lead;
    }
    if (m_dropped) {
        std::erase_if(marks, [&](const PauseMark& mark) { return mark.to <= m_dropped->to; });
        for (PauseMark& mark : marks)
            mark.from = std::max(mark.from, m_dropped->to);
        marks.insert(marks.begin(), *m_dropped);
    }
    appendToRecording(recording, [&](std::endian order) { return encodePauseMarks(marks, order); });
}

FileSink::FileSink(const Preflight& preflight, std::function<void()> diskFull)
    : m_target(preflight.settings.target),
      m_diskFull(std::move(diskFull)),
      m_file(std::make_shared<RecordingFile>(preflight.settings.sink.path, m_target, guardFor(preflight))),
      m_writer(std::make_shared<StreamWriter>(*m_file, preflight)) {
    if (const std::optional<std::chrono::milliseconds> last = preflight.settings.sink.last)
        m_window = std::make_shared<FlightWindow>(*last);
    m_diskWatch.callOnTimeout([this] { watchDisk(); });
    m_diskWatch.start(std::chrono::milliseconds(200));
    if (cachesBuilds(preflight.settings) && !preflight.plan.passesUnwinder) {
        m_builds.emplace(m_target);
        m_jitFiles = std::make_shared<JitFileKeeper>(preflight.plan.runtimes, true);
    }
}

FileSink::~FileSink() {
    try {
        if (m_window && !m_isClosed)
            writeWindow(*m_window, *m_writer, m_hasWriteFailed);
        if (m_file && !m_completing.isRunning() && examine(1).value_or(OutputState()).samples > 0)
            commit();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): what cannot be read is not worth keeping
    }
}

std::uint64_t FileSink::size() const {
    return m_window && !m_isClosed ? m_window->size() : QFileInfo(path()).size();
}

void FileSink::append(std::string_view records) {
    try {
        m_window ? m_window->append(records) : m_writer->append(records);
    } catch (const Error&) {
        m_hasWriteFailed = true;
    }
}

// If the sink is destroyed while the window is being written, the job puts the file in place.
void FileSink::close(const BuildIdsByPath& buildIds, const std::function<void()>& done) {
    m_buildIds = buildIds;
    m_isClosed = true;
    m_diskWatch.stop();
    m_isDiskFull |= m_hasWriteFailed;
    if (!m_window) {
        done();
        return;
    }
    m_completing.start(
        [window = m_window, file = m_file, writer = m_writer](const Progress& progress) {
            std::atomic<bool> hasFailed = false;
            const FlightWindow::Excerpt excerpt = writeWindow(*window, *writer, hasFailed);
            if (progress.isCancelled()) {
                writer->eraseSecrets();
                writer->seal({});
                file->commit();
            }
            return std::pair(excerpt, hasFailed.load());
        },
        [this, done](const std::pair<FlightWindow::Excerpt, bool>& written) {
            m_excerpt = written.first;
            m_isDiskFull |= written.second;
            done();
        },
        [done](const QString&) { done(); });
}

// A source that is stopped in time can still drain its buffers and write the end of the file.
void FileSink::watchDisk() {
    constexpr std::uint64_t minRoom = 1 << 20;
    const std::uint64_t now = size();
    const std::uint64_t growth = now - std::min(std::exchange(m_lastSize, now), now);
    std::error_code error;
    const std::uint64_t room = std::filesystem::space(toPath(path()), error).available;
    if (m_hasWriteFailed || (!error && !m_window && room < std::max(minRoom, 2 * growth)))
        stopForDisk();
}

void FileSink::stopForDisk() {
    m_isDiskFull = true;
    m_diskFull();
}

void FileSink::commit() {
    const auto warnFirst = [this](const char* code, const QString& cause) {
        m_result.warnings.insert(m_result.warnings.begin(), {code, Severity::Warning, cause});
    };
    try {
        m_writer->eraseSecrets();
    } catch (const Error& error) {
        warnFirst(
            "values-not-erased",
            Tr::tr("Cannot erase the values of the environment variables set for the program from the stack copies: %1")
                .arg(describe(error)));
    }
    try {
        m_writer->seal(m_buildIds);
    } catch (const Error& error) {  // it opens as it is
        warnFirst("truncated", describe(error));
    }
    try {
        m_file->commit();
    } catch (const Error& error) {
        warnFirst("not-renamed", describe(error) + '\n' + Tr::tr("The recording is kept as %1.").arg(path()));
    }
    m_result.path = path();
}

void FileSink::finish(RecordResult result, PauseLog pauses, std::vector<ResidentSet> residentSets, Finished finished) {
    m_result = std::move(result);
    if (m_excerpt) {
        m_result.warnIfShortened(*m_excerpt);
        pauses.setDropped(m_excerpt->dropped);
    }
    m_finished = std::move(finished);
    if (m_result.failure.isEmpty())
        commit();
    else
        m_result.failure = (m_result.failure + '\n' + note()).trimmed();
    m_writer.reset();
    m_file.reset();
    m_builds.reset();
    if (m_result.path.isEmpty()) {
        deliver({});
        return;
    }
    m_completing.start(
        [pauses, sets = std::move(residentSets), jitFiles = m_jitFiles, host = m_target.host,
         file = toPath(path())](Progress& progress) {
            std::vector<Diagnostic> notes;
            const auto appendOwnRecords = [&] {
                appendToRecording(file, [&](std::endian order) { return encodeResidentRecords(sets, order); });
                pauses.appendTo(file, host, progress);
            };
            if (host.isRemote()) {
                appendOwnRecords();
                for (const QString& cause : fetchRemoteFiles(host, file, progress))
                    notes.push_back(noteOnUnfetchedFiles(cause));
            } else {
                // The marks must end the file, so they follow the build id table.
                const QScopeGuard markPauses([&] { appendOwnRecords(); });
                if (jitFiles)
                    cacheLocalFiles(file, *jitFiles, progress);
            }
            if (const std::optional<Diagnostic> full = keepCacheWithinLimit())
                notes.push_back(*full);
            return notes;
        },
        [this](const std::vector<Diagnostic>& notes) { deliver(notes); },
        // A local file that could not be cached is still found where it is.
        [this](const QString& message) {
            deliver(m_target.host.isRemote() ? std::vector{noteOnUnfetchedFiles(), noteOnUnfetchedFiles(message)}
                                             : std::vector<Diagnostic>());
        });
}

void FileSink::cancelFetching() {
    if (!isFetching())
        return;
    m_completing.cancel();
    deliver({noteOnUnfetchedFiles()});
}

void FileSink::deliver(const std::vector<Diagnostic>& notes) {
    m_result.warnings.insert(m_result.warnings.end(), notes.begin(), notes.end());
    m_finished(m_result);
}

}  // namespace ember
