#pragma once

#include "core/ingest/process/address_space.h"
#include "core/ingest/process/compaction.h"
#include "core/ingest/process/history.h"
#include "core/model/thread_splitting.h"

#include <deque>

namespace ember {

// The code that a process, or the kernel, could run at one moment.
struct ProcessImage {
    AddressSpace mapped;
    AddressSpace generated;  // the JIT code reported within the anonymous parts of `mapped`

    std::optional<Location> locate(ProcessAddress address) const;
};

struct Task {
    Pid pid = 0;
    Pid tid = 0;

    bool operator==(const Task&) const = default;
};

struct NameChange {
    std::string name;
    bool isExec = false;
    bool isTimed = true;  // the samples have times, on the same clock
};

// Tracks threads and mappings from changes given in time order, and answers queries for any time. It is not
// thread-safe, but any thread may read the images that it hands out, until the next `retire`.
class ProcessTracker {
public:
    static constexpr Pid kernel = -1;

    void fork(Nanoseconds time, Task parent, Task child, bool inheritsMappings);
    void rename(Nanoseconds time, Task task, NameChange change);
    void exec(Nanoseconds time, Pid pid);
    void exit(Nanoseconds time, Task task) { m_exits[{task.pid, task.tid}] = time; }
    void map(Nanoseconds time, Pid pid, const Mapping& mapping);
    void generateCode(Nanoseconds time, Pid pid, const Mapping& mapping);

    // Adds a row for a thread that no record announced.
    ThreadId threadAt(Nanoseconds time, Task task);
    const ProcessImage* imageAt(Nanoseconds time, Pid pid) const;
    std::size_t threadCount() const { return m_threads.size(); }

    // Forgets what had ended by that time. It keeps the threads in `threads`, and adds those that are still alive.
    void retire(Nanoseconds until, Compaction<ThreadId>& threads, ModuleMarks& mapped);
    // False once it is retired.
    bool knows(Task task) const { return m_threadsOfTask.contains({task.pid, task.tid}); }
    bool knows(Pid pid) const { return m_imagesOfPid.contains(pid) || knows(Task{pid, pid}); }

    // A thread keeps its row across a timed `exec`, until `splitThreads` is given these.
    std::vector<ThreadSplit> takeExecs() { return std::move(m_execs); }
    Table<ThreadId, Thread> takeThreads();

private:
    History<ThreadId>& historyOf(Task task) { return m_threadsOfTask[{task.pid, task.tid}]; }
    std::uint32_t programAt(Nanoseconds time, Pid pid) const;
    void forgetEndedTasks(Nanoseconds until);
    void startProgram(Nanoseconds time, Pid pid);
    const ProcessImage& latestImage(Pid pid) const { return *imageAt(UINT64_MAX, pid); }
    void setImage(Nanoseconds time, Pid pid, ProcessImage image);

    Table<ThreadId, Thread> m_threads;
    HashMap<std::pair<Pid, Pid>, History<ThreadId>> m_threadsOfTask;
    HashMap<std::pair<Pid, Pid>, Nanoseconds> m_exits;  // by task
    HashMap<Pid, History<std::uint32_t>> m_programsOfPid;
    std::vector<ThreadSplit> m_execs;
    std::deque<ProcessImage> m_images{1};  // the first is empty
    HashMap<Pid, History<const ProcessImage*>> m_imagesOfPid;
};

}  // namespace ember
