#include "core/process/process_tracker.h"

namespace ember {

std::optional<Location> ProcessImage::locate(ProcessAddress address) const {
    std::optional<Mapping> mapping = mapped.find(address);
    const bool isFile = mapping && raw(mapping->first.offset) != raw(mapping->start);
    if (const std::optional<Mapping> code = isFile ? std::nullopt : generated.find(address))
        mapping = code;
    return mapping ? std::optional(mapping->locationOf(address)) : std::nullopt;
}

// A fork always starts a new row, since the tid may be that of a thread that is gone.
void ProcessTracker::fork(Nanoseconds time, Task parent, Task child, bool inheritsMappings) {
    const History<ThreadId>& parents = historyOf(parent);
    std::string name = parents.empty() ? "" : m_threads[parents.latest()].name;
    historyOf(child).set(time, m_threads.add({child.pid, child.tid, std::move(name)}));
    if (child.pid != parent.pid && inheritsMappings)
        setImage(time, child.pid, latestImage(parent.pid));
}

void ProcessTracker::rename(Nanoseconds time, Task task, std::string name) {
    m_threads[threadAt(time, task)].name = std::move(name);
}

void ProcessTracker::exec(Nanoseconds time, Pid pid) {
    setImage(time, pid, {});
}

void ProcessTracker::map(Nanoseconds time, Pid pid, const Mapping& mapping) {
    const ProcessImage& image = latestImage(pid);
    // JIT compilers toggle the protection of their pages all the time, and each toggle is a record.
    const auto known = image.mapped.find(mapping.start);
    if (!known || known->end < mapping.end || known->locationOf(mapping.start) != mapping.first)
        setImage(time, pid, {image.mapped.with(mapping), image.generated});
}

void ProcessTracker::generateCode(Nanoseconds time, Pid pid, const Mapping& mapping) {
    const ProcessImage& image = latestImage(pid);
    setImage(time, pid, {image.mapped, image.generated.with(mapping)});
}

ThreadId ProcessTracker::threadAt(Nanoseconds time, Task task) {
    History<ThreadId>& threads = historyOf(task);
    if (threads.empty())
        threads.set(0, m_threads.add({task.pid, task.tid}));
    return threads.at(time);
}

const ProcessImage* ProcessTracker::imageAt(Nanoseconds time, Pid pid) const {
    const auto images = m_imagesOfPid.find(pid);
    return images == m_imagesOfPid.end() ? &m_images.front() : images->second.at(time);
}

Table<ThreadId, Thread> ProcessTracker::takeThreads() {
    for (Thread& thread : m_threads) {
        if (thread.name.empty())  // these are perf's names too
            thread.name = thread.tid == 0 ? "swapper" : ':' + std::to_string(thread.tid);
    }
    return std::move(m_threads);
}

void ProcessTracker::setImage(Nanoseconds time, Pid pid, ProcessImage image) {
    m_imagesOfPid[pid].set(time, &m_images.emplace_back(std::move(image)));
}

}  // namespace ember
