#pragma once

#include "core/base/diagnostic.h"
#include "core/base/file.h"
#include "core/capture/host/host.h"
#include "core/capture/record/build_watcher.h"
#include "core/capture/record/recording_file.h"
#include "core/jobs/latest_job.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/pause_marks.h"

#include <QTimer>

namespace ember {

// When a recording was paused, which perf itself does not record.
class PauseLog {
public:
    static Nanoseconds now();

    // Each is ignored if it changes nothing.
    void pause(bool stopsAllRecords);
    void resume(Nanoseconds time);
    // Makes `appendTo` do nothing.
    void abandon() { m_isAbandoned = true; }

    // Appends pause marks to a recording that perf has finished on that host. If that fails the file is unchanged, and
    // opening it warns that pauses may be unmarked.
    void appendTo(const Path& recording, const Host& host, const Progress& progress) const;

private:
    bool isPaused() const { return !m_pauses.empty() && m_pauses.back().to == 0; }

    std::vector<PauseMark> m_pauses;  // by this machine's clock
    bool m_isAbandoned = false;
};

struct RecordResult {
    QString path;                      // of the recording; empty if there is none
    QString failure;                   // why there is none
    std::vector<Diagnostic> warnings;  // such as that the program failed

    void warn(const char* code, const QString& cause) {
        if (!cause.isEmpty())
            warnings.push_back({code, Severity::Warning, cause});
    }
};

// Turns the records of any source into a finished perf.data, and caches or fetches the binaries that it needs.
class FileSink {
public:
    using Finished = std::function<void(const RecordResult& result)>;

    // `diskFull` must stop the source. Throws an Error if the file cannot be written.
    FileSink(const RecordSettings& settings, std::function<void()> diskFull);
    ~FileSink();  // without `finish`, keeps the file if it has samples
    Q_DISABLE_COPY_MOVE(FileSink)

    QString path() const { return m_file ? m_file->path() : m_result.path; }  // where the content is now
    std::uint64_t size() const;
    bool isDiskFull() const { return m_isDiskFull; }
    bool isFetching() const { return m_target.host.isRemote() && m_completing.isRunning(); }
    void cancelFetching();

    // Call these three only before `finish`.
    void append(const QByteArray& records);
    std::optional<OutputState> examine(int enoughSamples) const { return examineOutput(m_file->file(), enoughSamples); }
    const QString& note() const { return m_file->note(); }

    // Commits the file, or removes it if the result is a failure. `finished` gets the path and further notes.
    void finish(RecordResult result, const PauseLog& pauses, Finished finished);

private:
    void watchDisk();
    void stopForDisk();
    void commit();
    void deliver(const QStringList& notes);

    Target m_target;
    std::function<void()> m_diskFull;
    std::uint64_t m_lastSize = 0;
    bool m_isDiskFull = false;
    bool m_hasWriteFailed = false;
    std::optional<RecordingFile> m_file;
    std::optional<BuildWatcher> m_builds;  // if builds are cached
    QTimer m_diskWatch;
    RecordResult m_result;
    Finished m_finished;
    LatestJob m_completing;
};

}  // namespace ember
