#include "core/capture/stream/resident_watch.h"

#include "core/capture/plan/clock_names.h"
#include "core/rings/proc_records.h"
#include "core/rings/stream_header.h"

#include <pthread.h>

#include <sstream>

namespace ember {
namespace {

using namespace std::chrono_literals;

// Earns a small share of the time that passes, and can save some for a burst.
class CpuBudget {
public:
    // How long the calling thread must rest for the CPU time that it has used.
    std::chrono::nanoseconds settle() {
        const auto now = std::int64_t(nowOn(CLOCK_MONOTONIC));
        const auto used = std::int64_t(nowOn(CLOCK_THREAD_CPUTIME_ID));
        m_saved = std::min(m_saved + ((now - std::exchange(m_time, now)) / timePerCpuTime), maxSaved);
        m_saved -= used - std::exchange(m_used, used);
        return std::chrono::nanoseconds(-m_saved * timePerCpuTime);
    }

private:
    static constexpr std::int64_t timePerCpuTime = 300;
    static constexpr std::int64_t maxSaved = 4'000'000;

    std::int64_t m_saved = maxSaved;
    std::int64_t m_time = std::int64_t(nowOn(CLOCK_MONOTONIC));
    std::int64_t m_used = 0;
};

// Far cheaper than any file in /proc. Nothing once the process is gone.
std::optional<Nanoseconds> cpuTimeOfProcess(Pid pid) {
    clockid_t clock{};
    return clock_getcpuclockid(pid, &clock) == 0 ? std::optional(nowOn(clock)) : std::nullopt;
}

std::string readOfTask(Pid pid, Pid thread, const char* file) {
    return KernelAccess().readFile(taskFolderOf(pid, thread) + file);
}

// Between `fork` and `exec` a child only mirrors its parent's memory.
bool isBeforeExec(Pid pid) {
    constexpr unsigned forkedWithoutExec = 0x40;  // the kernel's PF_FORKNOEXEC
    const std::string stat = readOfTask(pid, pid, "/stat");
    std::istringstream fields(stat.substr(stat.rfind(')') + 1));
    std::string skipped;
    unsigned flags = 0;
    fields >> skipped >> skipped >> skipped >> skipped >> skipped >> skipped >> flags;
    return (flags & forkedWithoutExec) != 0;
}

ResidentReading readResidentSet(Pid pid) {
    std::string status = readOfTask(pid, pid, "/status");
    const auto bytesOf = [&](const char* field) -> std::uint64_t {
        return std::strtoull(statusField(status, field).c_str(), nullptr, 10) << 10U;
    };
    if (const std::vector<int> threads = bytesOf("VmRSS") == 0 ? listThreads(pid) : std::vector<int>();
        threads.size() > 1)
        status = readOfTask(pid, threads.back(), "/status");  // the main thread has ended
    return {bytesOf("VmRSS"), bytesOf("VmHWM")};
}

}  // namespace

std::unique_ptr<ResidentWatch> ResidentWatch::startFor(const RecordSettings& settings) {
    const std::optional<clockid_t> clock = clockNamed(settings.sampling.clock);
    return clock && !settings.target.host.isRemote() ? std::make_unique<ResidentWatch>(*clock) : nullptr;
}

ResidentWatch::ResidentWatch(clockid_t clock) : m_clock(clock), m_thread([this] { run(); }) {}

ResidentWatch::~ResidentWatch() {
    const std::scoped_lock lock(m_mutex);
    m_isStopped = true;
    m_hasNews.notify_one();
}

void ResidentWatch::follow(Subject subject) {
    const std::scoped_lock lock(m_mutex);
    m_newcomers.push_back({{subject.pid, subject.isNew, nowOn(m_clock)}, subject.withChildren});
    if (!m_isResting)
        m_hasNews.notify_one();
}

std::vector<ResidentSet> ResidentWatch::take() {
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_changes, {});
}

// A program that grows until it exits is last seen one pause earlier, so while it grows pauses are short for its age.
void ResidentWatch::run() {
    constexpr std::chrono::nanoseconds shortestPause = 300us;
    constexpr std::chrono::nanoseconds longestEventfulPause = 10ms;
    constexpr std::chrono::nanoseconds longestPause = 200ms;
    pthread_setname_np(pthread_self(), "resident sets");
    CpuBudget budget;
    std::chrono::nanoseconds pause = longestPause;
    for (std::unique_lock lock(m_mutex); !m_isStopped;) {
        lock.unlock();
        const bool isEventful = lookAtAll();
        const std::chrono::nanoseconds age(nowOn(m_clock) - m_latestBirth);
        pause = isEventful ? std::clamp(age / 25, shortestPause, longestEventfulPause)
                           : std::clamp(age / 4, pause, std::min(2 * pause, longestPause));
        const std::chrono::nanoseconds rest = budget.settle();
        lock.lock();
        m_isResting = rest > 0ns;
        m_hasNews.wait_for(lock, std::max(pause, rest),
                           [this] { return m_isStopped || (!m_isResting && !m_newcomers.empty()); });
    }
}

bool ResidentWatch::lookAtAll() {
    std::unique_lock lock(m_mutex);
    const std::vector<Process> newcomers = std::exchange(m_newcomers, {});
    lock.unlock();
    ResidentLook look(nowOn(m_clock));
    for (const Process& process : newcomers) {
        m_processes.emplace(process.seen.pid, process);
        m_latestBirth = process.seen.isNew ? look.time() : m_latestBirth;
    }
    for (auto entry = m_processes.begin(); entry != m_processes.end();) {
        const bool isAlive = lookAt(entry->second, look);
        entry->second.seen.lastLook = look.time();
        entry = isAlive ? std::next(entry) : m_processes.erase(entry);
    }
    lock.lock();
    look.appendChangesTo(m_changes);
    return !newcomers.empty() || look.hasMuchGrowth();
}

bool ResidentWatch::lookAt(Process& process, ResidentLook& look) {
    constexpr Nanoseconds cpuTimeOfWorker = 5'000'000;  // a child that has used so much is not about to call `exec`
    ResidentProcess& seen = process.seen;
    const std::optional<Nanoseconds> cpuTime = cpuTimeOfProcess(seen.pid);
    if (cpuTime && std::exchange(process.cpuTime, *cpuTime) == *cpuTime)
        return true;
    if (cpuTime && process.withChildren)
        followChildrenOf(process);
    if (cpuTime && seen.isUnread() && seen.isNew && *cpuTime < cpuTimeOfWorker && isBeforeExec(seen.pid))
        return true;
    const ResidentReading reading = cpuTime ? readResidentSet(seen.pid) : ResidentReading();
    look.note(seen, reading);
    return reading.bytes > 0;
}

void ResidentWatch::followChildrenOf(const Process& parent) {
    const Pid pid = parent.seen.pid;
    for (const Pid thread : listThreads(pid)) {
        std::istringstream children(readOfTask(pid, thread, "/children"));
        for (Pid child = 0; children >> child;) {
            if (!m_processes.contains(child))
                follow({.pid = child, .isNew = parent.seen.isNew || !parent.seen.isUnread(), .withChildren = true});
        }
    }
}

}  // namespace ember
