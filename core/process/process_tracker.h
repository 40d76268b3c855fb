#pragma once

#include "core/model/recording.h"
#include "core/process/address_space.h"
#include "core/process/history.h"

#include <deque>

namespace ember {

// The code that a process, or the kernel, could run at one moment.
struct ProcessImage {
    AddressSpace mapped;
    AddressSpace generated;  // what a JIT compiler said it put into the anonymous parts of `mapped`

    std::optional<Location> locate(ProcessAddress address) const;
};

struct Task {
    Pid pid = 0;
    Pid tid = 0;

    bool operator==(const Task&) const = default;
};

// Follows threads and mappings through changes that come in time order, and answers for any time.
// It belongs to one thread; the images that it hands out may be read by any, for as long as it lives.
class ProcessTracker {
public:
    static constexpr Pid kernel = -1;

    void fork(Nanoseconds time, Task parent, Task child, bool inheritsMappings);
    void rename(Nanoseconds time, Task task, std::string name);
    void exec(Nanoseconds time, Pid pid);
    void map(Nanoseconds time, Pid pid, const Mapping& mapping);
    void generateCode(Nanoseconds time, Pid pid, const Mapping& mapping);

    // A thread that nothing announced gets its row here.
    ThreadId threadAt(Nanoseconds time, Task task);
    const ProcessImage* imageAt(Nanoseconds time, Pid pid) const;

    Table<ThreadId, Thread> takeThreads();

private:
    History<ThreadId>& historyOf(Task task) { return m_threadsOfTask[{task.pid, task.tid}]; }
    const ProcessImage& latestImage(Pid pid) const { return *imageAt(UINT64_MAX, pid); }
    void setImage(Nanoseconds time, Pid pid, ProcessImage image);

    Table<ThreadId, Thread> m_threads;
    HashMap<std::pair<Pid, Pid>, History<ThreadId>> m_threadsOfTask;
    std::deque<ProcessImage> m_images{1};  // the first is empty
    HashMap<Pid, History<const ProcessImage*>> m_imagesOfPid;
};

}  // namespace ember
