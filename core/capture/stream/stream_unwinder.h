#pragma once

#include "core/capture/cache/build_id_table.h"
#include "core/capture/plan/preflight.h"
#include "core/capture/stream/idle_policy.h"
#include "core/capture/stream/record_queue.h"
#include "core/capture/stream/stack_needs.h"
#include "core/heap/heap_tick.h"

#include <thread>

namespace ember {

class HeapFeed;
class PythonSampler;
class ResidentWatch;

// Works on the stream of either recorder as it arrives, on a thread of its own: puts call chains in the place of stack
// copies, adds build ids, command lines and resident sets, and keeps the files that the samples hit. Its memory is
// flat.
class StreamUnwinder {
public:
    struct Result {
        BuildIdsByPath buildIds;
        std::uint64_t lostSamples = 0;
        std::vector<Diagnostic> runtimeProblems;
        std::optional<HeapTotals> heap;
        QString failure;  // why it gave up early
    };

    // All are called on its thread.
    using Done = std::function<void(const Result& result)>;
    struct Callbacks {
        std::function<void(std::string_view records)> streamed;  // whole ones, in perf's pipe format
        Done failed;  // the rest of the input is dropped, so its source should stop
        Done ended;   // after `input` was closed
    };

    // `kernel` and `heap` must outlive it.
    StreamUnwinder(const Preflight& preflight, KernelAccess& kernel, Callbacks callbacks, HeapFeed* heap = nullptr);
    ~StreamUnwinder();  // delivers the rest, if the input is closed. Its writer must have ended
    Q_DISABLE_COPY_MOVE(StreamUnwinder)

    RecordQueue& input() { return m_input; }
    SampleFeed* feed() const;  // for the input's writer; null unless allocations are recorded
    // For the input's writer. Delivers all that was written so far; with `keepsFiles`, caches what that needs.
    void flush(bool keepsFiles, Done done);
    // For the input's writer, which must have the right to raise priorities, and repeat it a few times a second.
    void setGivesWay(bool givesWay) { m_policy.update(givesWay, m_input.isOverdue()); }
    ResidentWatch* residentWatch() const { return m_residentWatch.get(); }
    StackNeeds needs() const { return m_needs; }
    // For the input's writer. Nothing unless a Python is running, whose frames must be read as each sample is taken.
    std::optional<SampleWatch::Visitor> sampleVisitor() const;

private:
    class Worker;

    HeapFeed* m_heap;
    std::unique_ptr<PythonSampler> m_python;         // null if its frames are not wanted, or cannot be read
    std::unique_ptr<ResidentWatch> m_residentWatch;  // null for a remote host
    RecordQueue m_input;
    Progress m_progress;
    std::atomic<StackNeeds> m_needs;
    std::unique_ptr<Worker> m_worker;
    std::jthread m_thread;
    IdlePolicy m_policy{m_thread.native_handle()};
};

}  // namespace ember
