#include "core/capture/record/file_sink.h"

#include "core/capture/record/cached_files.h"
#include "core/capture/record/erase_environment.h"
#include "core/capture/record/remote_files.h"
#include "core/perfdata/framing.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <chrono>

namespace ember {
namespace {

// How far the host's clock is ahead of ours, to within a round trip. Not every `date` has %N.
std::optional<Nanoseconds> clockOffsetOf(const Host& host, const Progress& progress) {
    constexpr qsizetype fractionDigits = 9;
    const QByteArrayList parts = host.run({"date", "+%s.%N"}, progress).trimmed().split('.');
    bool isNumber = false;
    const Nanoseconds time = parts.join().toULongLong(&isNumber);
    if (!isNumber || parts.size() != 2 || parts.back().size() != fractionDigits)
        return std::nullopt;
    return time - PauseLog::now();
}

QString noteOnUnfetchedFiles() {
    return Tr::tr("Not all of its files were fetched, so some functions have no names.");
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
    QFile file(toQString(recording));
    if (!lead || !file.open(QFile::ReadWrite | QFile::ExistingOnly | QFile::Unbuffered))
        return;
    std::vector<PauseMark> marks = m_pauses;
    for (PauseMark& mark : marks) {
        mark.from += *lead;
        mark.to += *lead;
    }
    const std::string bytes = encodePauseMarks(marks, byteOrderOfPerfData(file.read(8).toStdString()));
    if (const qint64 size = file.size();
        file.seek(size) && file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        file.resize(size);
}

FileSink::FileSink(const RecordSettings& settings, std::function<void()> diskFull)
    : m_target(settings.target), m_diskFull(std::move(diskFull)), m_file(std::in_place, settings.sink.path, m_target) {
    m_diskWatch.callOnTimeout([this] { watchDisk(); });
    m_diskWatch.start(std::chrono::milliseconds(100));
    if (cachesBuilds(settings))
        m_builds.emplace(m_target);
}

FileSink::~FileSink() {
    try {
        if (m_file && examine(1).value_or(OutputState()).samples > 0)
            commit();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): what cannot be read is not worth keeping
    }
}

std::uint64_t FileSink::size() const {
    return QFileInfo(path()).size();
}

void FileSink::append(const QByteArray& records) {
    try {
        if (!m_hasWriteFailed)  // records after a gap would be unreadable
            m_file->append({records.begin(), records.end()});
    } catch (const Error&) {
        m_hasWriteFailed = true;
        stopForDisk();
    }
}

// A source that is stopped in time can still drain its buffers and write the end of the file.
void FileSink::watchDisk() {
    constexpr std::uint64_t minRoom = 1 << 20;
    const std::uint64_t now = size();
    const std::uint64_t growth = now - std::min(std::exchange(m_lastSize, now), now);
    std::error_code error;
    const std::uint64_t room = std::filesystem::space(toPath(path()), error).available;
    if (!error && room < std::max(minRoom, 2 * growth))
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
        eraseValues(toPath(path()), m_target.environment);
    } catch (const Error& error) {
        warnFirst("values-not-erased",
                  Tr::tr("The values of the program’s variables could not be erased from the stack copies: %1")
                      .arg(describe(error)));
    }
    try {
        m_file->commit();
    } catch (const Error& error) {
        warnFirst("not-renamed", describe(error) + '\n' + Tr::tr("The recording is kept as %1.").arg(path()));
    }
    m_result.path = path();
}

void FileSink::finish(RecordResult result, const PauseLog& pauses, Finished finished) {
    m_diskWatch.stop();
    m_result = std::move(result);
    m_finished = std::move(finished);
    if (m_result.failure.isEmpty())
        commit();
    else
        m_result.failure = (m_result.failure + '\n' + note()).trimmed();
    m_file.reset();
    const bool cachesLocalFiles = m_builds.has_value();
    m_builds.reset();
    if (m_result.path.isEmpty()) {
        deliver({});
        return;
    }
    m_completing.start(
        [pauses, cachesLocalFiles, host = m_target.host, file = toPath(path())](Progress& progress) {
            if (host.isRemote()) {
                pauses.appendTo(file, host, progress);
                return fetchRemoteFiles(host, file, progress);
            }
            // The marks must end the file, so they follow the build id table.
            const QScopeGuard markPauses([&] { pauses.appendTo(file, host, progress); });
            if (cachesLocalFiles)
                cacheLocalFiles(file, progress);
            return QStringList();
        },
        [this](const QStringList& notes) { deliver(notes); },
        // A local file that could not be cached is still found where it is.
        [this](const QString& message) {
            deliver(m_target.host.isRemote() ? QStringList{noteOnUnfetchedFiles(), message} : QStringList());
        });
}

void FileSink::cancelFetching() {
    if (!isFetching())
        return;
    m_completing.cancel();
    deliver({noteOnUnfetchedFiles()});
}

void FileSink::deliver(const QStringList& notes) {
    for (const QString& note : notes)
        m_result.warn("not-fetched", note);
    m_finished(m_result);
}

}  // namespace ember
