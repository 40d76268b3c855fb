#pragma once

#include "core/capture/plan/record_settings.h"
#include "core/capture/stream/resident_look.h"

#include <condition_variable>
#include <map>
#include <thread>

namespace ember {

// Reads the resident sets of local processes from /proc, on a thread of its own. It looks often while they are young
// or changing, skips those that have not run, and rests where that would still cost more than its share of a CPU.
class ResidentWatch {
public:
    struct Subject {
        Pid pid = 0;
        bool isNew = false;         // or else its high-water mark may be from before the recording
        bool withChildren = false;  // for where no record announces them in time
    };

    // Null if the processes are on another host, or the samples' clock is not one that we can read.
    static std::unique_ptr<ResidentWatch> startFor(const RecordSettings& settings);

    explicit ResidentWatch(clockid_t clock);
    ~ResidentWatch();
    ResidentWatch(const ResidentWatch&) = delete;
    ResidentWatch& operator=(const ResidentWatch&) = delete;

    // Any thread may call these two.
    void follow(Subject subject);     // until it ends
    std::vector<ResidentSet> take();  // the changes since the last call, in time order

private:
    struct Process {
        ResidentProcess seen;
        bool withChildren = false;
        Nanoseconds cpuTime = 0;
    };

    void run();
    bool lookAtAll();                                   // whether a process is new, or has grown much
    bool lookAt(Process& process, ResidentLook& look);  // false once it has ended
    void followChildrenOf(const Process& parent);

    clockid_t m_clock;
    std::map<Pid, Process> m_processes;  // these two belong to the thread
    Nanoseconds m_latestBirth = 0;

    std::mutex m_mutex;
    std::condition_variable m_hasNews;
    std::vector<Process> m_newcomers;
    std::vector<ResidentSet> m_changes;
    bool m_isResting = false;  // a newcomer does not wake it
    bool m_isStopped = false;
    std::jthread m_thread;
};

}  // namespace ember
