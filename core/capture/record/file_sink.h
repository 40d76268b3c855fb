#pragma once

#include "core/base/file.h"
#include "core/capture/cache/build_watcher.h"
#include "core/capture/cache/jit_file_keeper.h"
#include "core/capture/host/host.h"
#include "core/capture/record/record_result.h"
#include "core/capture/record/stream_writer.h"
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
    // What a flight recorder no longer has, by the recorded machine's clock. It takes the place of the pauses in it.
    void setDropped(std::optional<PauseMark> dropped) { m_dropped = dropped; }
    // Makes `appendTo` do nothing.
    void abandon() { m_isAbandoned = true; }

    // Appends pause marks to a recording that was made on that host. If that fails the file is unchanged, and
    // opening it warns that pauses may be unmarked.
    void appendTo(const Path& recording, const Host& host, const Progress& progress) const;

private:
    bool isPaused() const { return !m_pauses.empty() && m_pauses.back().to == 0; }

    std::vector<PauseMark> m_pauses;  // by this machine's clock
    std::optional<PauseMark> m_dropped;
    bool m_isAbandoned = false;
};

// Turns the records of any source into a finished perf.data, and caches or fetches the binaries that it needs.
class FileSink {
public:
    using Finished = std::function<void(const RecordResult& result)>;

    // `diskFull` must stop the source. Throws an Error if the file cannot be written.
    FileSink(const Preflight& preflight, std::function<void()> diskFull);
    ~FileSink();  // without `finish`, keeps the file if it has samples
    Q_DISABLE_COPY_MOVE(FileSink)

    QString path() const { return m_file ? m_file->path() : m_result.path; }  // where the content is now
    std::uint64_t size() const;
    bool isDiskFull() const { return m_isDiskFull; }
    bool isFetching() const { return m_target.host.isRemote() && !m_file && m_completing.isRunning(); }
    void cancelFetching();

    const std::shared_ptr<FlightWindow>& window() const { return m_window; }  // null unless it is a flight recorder's

    // Any thread may call this, one at a time, until `close`.
    void append(std::string_view records);
    // Calls `done` once all is in the file.
    void close(const BuildIdsByPath& buildIds, const std::function<void()>& done);
    // Call these two only before `finish`.
    std::optional<OutputState> examine(int enoughSamples) const { return examineOutput(m_file->file(), enoughSamples); }
    const QString& note() const { return m_file->note(); }

    // Commits the file, or removes it if the result is a failure. `finished` gets the path and further notes.
    void finish(RecordResult result, PauseLog pauses, std::vector<ResidentSet> residentSets, Finished finished);

private:
    void watchDisk();
    void stopForDisk();
    void commit();
    void deliver(const std::vector<Diagnostic>& notes);

    Target m_target;
    std::function<void()> m_diskFull;
    std::uint64_t m_lastSize = 0;
    bool m_isDiskFull = false;
    std::atomic<bool> m_hasWriteFailed = false;
    std::shared_ptr<RecordingFile> m_file;
    std::shared_ptr<StreamWriter> m_writer;  // these three are shared with the job that writes the window
    std::shared_ptr<FlightWindow> m_window;
    std::optional<FlightWindow::Excerpt> m_excerpt;  // without its records, once those are written
    bool m_isClosed = false;
    BuildIdsByPath m_buildIds;
    std::optional<BuildWatcher> m_builds;       // if perf writes the file, and builds are cached
    std::shared_ptr<JitFileKeeper> m_jitFiles;  // likewise
    QTimer m_diskWatch;
    RecordResult m_result;
    Finished m_finished;
    LatestJob m_completing;
};

}  // namespace ember
