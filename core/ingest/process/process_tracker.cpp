#include "core/ingest/process/process_tracker.h"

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
    m_exits.erase({child.pid, child.tid});
    const History<ThreadId>& parents = historyOf(parent);
    std::string name = parents.empty() ? "" : m_threads[parents.latest()].name;
    if (child.pid != parent.pid && inheritsMappings && !historyOf(child).empty())
        startProgram(time, child.pid);
    historyOf(child).set(time, m_threads.add({child.pid, child.tid, std::move(name), {}, programAt(time, child.pid)}));
    if (child.pid == parent.pid || !inheritsMappings)
        return;
    setImage(time, child.pid, latestImage(parent.pid));
    if (const auto found = m_commandLines.find({parent.pid, programAt(time, parent.pid)});
        found != m_commandLines.end())
        m_commandLines.insert_or_assign({child.pid, programAt(time, child.pid)}, std::shared_ptr(found->second));
}

void ProcessTracker::rename(Nanoseconds time, Task task, NameChange change) {
    const ThreadId id = threadAt(time, task);
    Thread& thread = m_threads[id];
    // perf synthesizes the names of running threads without a time, and may do so when the recording ends.
    if (time == 0 || (!change.isTimed && thread.name.empty())) {
        if (thread.earlierNames.empty())
            thread.name = std::move(change.name);
        return;
    }
    if (change.isExec)
        startProgram(time, task.pid);
    else if (change.name == thread.name)
        return;
    const std::uint32_t program = change.isExec ? programAt(UINT64_MAX, task.pid) : thread.program;
    if (!change.isTimed) {
        historyOf(task).set(time, m_threads.add({task.pid, task.tid, std::move(change.name), {}, program, id}));
        return;
    }
    const Nanoseconds until =
        std::clamp(time, thread.earlierNames.empty() ? 0 : thread.earlierNames.back().until, latestTime);
    thread.earlierNames.push_back({until, std::exchange(thread.name, std::move(change.name))});
    if (change.isExec)
        m_execs.push_back({id, until, std::exchange(thread.program, program)});
}

void ProcessTracker::exec(Nanoseconds time, Pid pid) {
    m_exits.erase({pid, pid});  // another thread may have replaced the main one
    setImage(time, pid, {});
}

void ProcessTracker::setCommandLine(Nanoseconds time, Pid pid, std::vector<std::string> words) {
    m_commandLines[{pid, programAt(time, pid)}] = std::make_shared<const std::vector<std::string>>(std::move(words));
}

void ProcessTracker::addCommandLines(Table<ThreadId, Thread>& threads) const {
    for (Thread& thread : threads) {
        if (const auto found = m_commandLines.find({thread.pid, thread.program}); found != m_commandLines.end())
            thread.commandLine = *found->second;
    }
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
        threads.set(0, m_threads.add({.pid = task.pid, .tid = task.tid, .program = programAt(time, task.pid)}));
    return threads.at(time);
}

const ProcessImage* ProcessTracker::imageAt(Nanoseconds time, Pid pid) const {
    const auto images = m_imagesOfPid.find(pid);
    return images == m_imagesOfPid.end() ? &m_images.front() : images->second.at(time);
}

Table<ThreadId, Thread> ProcessTracker::takeThreads() {
    for (Thread& thread : m_threads) {
        const auto fill = [&](std::string& name) {
            if (name.empty())  // these are perf's names too
                name = thread.tid == 0 ? "swapper" : ':' + std::to_string(thread.tid);
        };
        fill(thread.name);
        for (EarlierName& earlier : thread.earlierNames)
            fill(earlier.name);
    }
    return std::move(m_threads);
}

void ProcessTracker::retire(Nanoseconds until, Compaction<ThreadId>& threads, ModuleMarks& mapped) {
    forgetEndedTasks(until);
    for (auto& [task, history] : m_threadsOfTask)
        history.retire(until, [&](ThreadId& thread) { threads.keep(thread); });
    std::erase_if(m_execs, [&](const ThreadSplit& exec) { return exec.time <= until; });
    for (ThreadSplit& exec : m_execs)
        threads.keep(exec.thread);
    Table<ThreadId, Thread> rows;
    for (const ThreadId old : threads.oldIds()) {
        Thread& thread = rows[rows.add(std::move(m_threads[old]))];
        thread.previous.reset();
        std::erase_if(thread.earlierNames, [&](const EarlierName& name) { return name.until <= until; });
    }
    m_threads = std::move(rows);

    for (auto& [pid, history] : m_programsOfPid)
        history.retire(until, [](std::uint32_t) {});
    std::deque<ProcessImage> images(1);
    for (auto& [pid, history] : m_imagesOfPid) {
        history.retire(until, [&](const ProcessImage*& image) {
            image = &images.emplace_back(*image);
            image->mapped.markModules(mapped);
            image->generated.markModules(mapped);
        });
    }
    m_images = std::move(images);
}

// A process ends with its last thread. A thread that calls `exec` takes the main thread's id, and never exits.
void ProcessTracker::forgetEndedTasks(Nanoseconds until) {
    HashMap<Pid, bool> isAlive;
    erase_if(m_threadsOfTask, [&](const auto& entry) {
        const auto [pid, tid] = entry.first;
        if (entry.second.empty() || tid < 0)  // the kernel gives -1 for a thread that is nearly gone
            return true;
        const auto exit = m_exits.find(entry.first);
        const bool hasEnded = (exit != m_exits.end() && exit->second <= until) ||
                              m_threads[entry.second.latest()].program < programAt(until, pid);
        isAlive[pid] |= !hasEnded;
        return hasEnded;
    });
    erase_if(m_exits, [&](const auto& exit) { return exit.second <= until; });
    for (const auto& [pid, lives] : isAlive) {
        if (!lives) {
            m_imagesOfPid.erase(pid);
            m_programsOfPid.erase(pid);
        }
    }
    erase_if(m_commandLines, [&](const auto& entry) {
        const auto [pid, program] = entry.first;
        return !knows(pid) || program < programAt(until, pid);
    });
}

std::uint32_t ProcessTracker::programAt(Nanoseconds time, Pid pid) const {
    const auto programs = m_programsOfPid.find(pid);
    return programs == m_programsOfPid.end() ? 0 : programs->second.at(time);
}

void ProcessTracker::startProgram(Nanoseconds time, Pid pid) {
    History<std::uint32_t>& programs = m_programsOfPid[pid];
    if (programs.empty())
        programs.set(0, 0);
    programs.set(time, programs.latest() + 1);
}

void ProcessTracker::setImage(Nanoseconds time, Pid pid, ProcessImage image) {
    m_imagesOfPid[pid].set(time, &m_images.emplace_back(std::move(image)));
}

}  // namespace ember
