#pragma once

#include "core/capture/stream/stream_unwinder.h"
#include "core/model/recording.h"

#include <functional>

namespace ember {

// How a recorded or counted run ended. Each text is a sentence for the user, or empty.
struct RunEnding {
    QString exitStatus;                   // of the program, unless it succeeded or we stopped it
    QString failure;                      // of our connection to the run, such as ssh or pkexec
    QString leftRunning;                  // names the processes that the program left behind
    bool hasLaunchFailureStatus = false;  // 126 or 127, as from a shell, `env` or the dynamic loader
    bool hasExecFailed = false;
    bool ranOnUnrecorded = false;
    QString stderrTail;  // the last 4 KiB of the messages, unless they went straight to our terminal
    BuildIdsByPath buildIds;
    std::uint64_t lostSamples = 0;
    std::vector<Diagnostic> runtimeProblems;
    std::optional<HeapTotals> heap;
    std::vector<ResidentSet> residentSets;  // unless the unwinder has put them among the records
    std::optional<Nanoseconds> bootTime;    // a remote host's, by its wall clock; their times then count from it

    void take(const StreamUnwinder::Result& unwound);
};

// `streamed` may be called on any thread, one at a time, and the others are called in the owner's event loop.
struct RunCallbacks {
    std::function<void(std::string_view bytes)> streamed;
    // The program's output and the source's messages. Without this, they share our terminal.
    std::function<void(const QByteArray& text)> printed;
    std::function<void(const RunEnding& ending)> ended;
    std::function<void(Pid ancestor)> launched;  // optional; a local perf's program is among its descendants
};

// Opens the events of a `Preflight` on its target, launching the program if there is one, and delivers the records:
// as perf's pipe format to `streamed` if the plan is streamed, and otherwise as a file at the sink's path.
// A program that it launched does not outlive it.
class RecordSource {
public:
    using Done = std::function<void()>;
    // `ready` is called once the events are open, perhaps before this returns. Throws an Error if it cannot start.
    using Start = std::function<std::unique_ptr<RecordSource>(const Preflight&, RunCallbacks, Done ready)>;

    RecordSource() = default;
    virtual ~RecordSource() = default;
    Q_DISABLE_COPY_MOVE(RecordSource)

    // `applied` is called when the events have been switched, and then `confirmed` once nothing can undo that.
    virtual void setPaused(bool isPaused, Done applied, Done confirmed) = 0;
    // Whether a pause also drops the records of mappings and threads.
    virtual bool pauseStopsAllRecords() const = 0;
    enum class Flush : std::uint8_t {
        Buffers,    // only drains them
        Records,    // until all so far have been delivered
        WithFiles,  // and the files that they need are cached
    };
    using Flushed = std::function<void(const BuildIdsByPath& buildIds)>;
    // `done` is not called if the source ends first.
    virtual void flush(Flush extent, Flushed done) = 0;
    // Ends the program, delivers the remaining records, and then calls `ended`.
    virtual void stop() = 0;
    // Explains a run that delivered no records.
    virtual Diagnostic diagnoseFailure(const RunEnding& ending) const = 0;
};

// The one that the plan asks for.
std::unique_ptr<RecordSource> startRecordSource(const Preflight& preflight, const RunCallbacks& callbacks,
                                                RecordSource::Done ready);

// Our own recorder.
std::unique_ptr<RecordSource> startRingSource(const Preflight& preflight, const RunCallbacks& callbacks,
                                              RecordSource::Done ready);
// `perf record`: here, as root, or over ssh.
std::unique_ptr<RecordSource> startPerfSource(const Preflight& preflight, const RunCallbacks& callbacks,
                                              RecordSource::Done ready);

}  // namespace ember
