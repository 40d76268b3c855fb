#pragma once

#include "core/base/ids.h"
#include "core/ingest/process/address_space.h"
#include "core/ingest/process/compaction.h"
#include "core/model/thread_splitting.h"

#include <algorithm>
#include <deque>
#include <vector>

namespace ember {

// The values that something had over time. The first also stands for all earlier times.
template <class Value>
class History {
public:
    bool empty() const { return m_changes.empty(); }
    const Value& latest() const { return m_changes.back().value; }

    // An out-of-order change takes effect at the time of the previous one.
    void set(Nanoseconds time, Value value) {
        if (!empty() && time <= m_changes.back().time)
            m_changes.back().value = std::move(value);
        else
            m_changes.push_back({time, std::move(value)});
    }

    const Value& at(Nanoseconds time) const {
        if (time >= m_changes.back().time)
            return latest();
        const auto next = std::ranges::upper_bound(m_changes.begin() + 1, m_changes.end(), time, {}, &Change::time);
        return std::prev(next)->value;
    }

    // Drops the values that had been replaced by that time, and visits the others.
    void retire(Nanoseconds until, const auto& visit) {
        const auto next = std::ranges::upper_bound(m_changes.begin() + 1, m_changes.end(), until, {}, &Change::time);
        m_changes.erase(m_changes.begin(), std::prev(next));
        std::ranges::for_each(m_changes, visit, &Change::value);
    }

private:
    struct Change {
        Nanoseconds time;
        Value value;
    };

    std::vector<Change> m_changes;
};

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
    void setCommandLine(Nanoseconds time, Pid pid, std::vector<std::string> words);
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
    // For the rows after the split.
    void addCommandLines(Table<ThreadId, Thread>& threads) const;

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
    HashMap<std::pair<Pid, std::uint32_t>, std::shared_ptr<const std::vector<std::string>>>
        m_commandLines;  // by program
    std::vector<ThreadSplit> m_execs;
    std::deque<ProcessImage> m_images{1};  // the first is empty
    HashMap<Pid, History<const ProcessImage*>> m_imagesOfPid;
};

}  // namespace ember
