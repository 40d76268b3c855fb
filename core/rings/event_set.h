#pragma once

#include "core/rings/ring_set.h"
#include "core/rings/stream_header.h"

#include <unordered_map>

namespace ember {

constexpr std::uint32_t leanStackCopy = 4096;  // of an event that has a twin

// The open events of a recording: each of the request's, and those that it needs besides, on each thread and CPU.
class EventSet {
public:
    // What a record's id stands for.
    struct Source {
        std::uint32_t event = 0;  // equal for all threads and CPUs
        std::uint64_t listedId = 0;
        bool isOfAnyTask = false;  // see RingRequest::ticksOnCpus
        // Such a clock ticks in both modes, so that its ticks can be held against the running time.
        bool dropsUser = false;
        bool dropsKernel = false;

        bool wants(const perf_event_header& sample) const {
            return (sample.misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_USER ? !dropsUser : !dropsKernel;
        }
    };

    struct Loss {
        std::uint64_t count = 0;       // of the samples that did not fit into their ring
        std::uint64_t tickPeriod = 0;  // in nanoseconds, if those can be of any task
    };

    // Only the side band is recorded from here on. The request's tracepoints must have their ids. Throws a KernelError.
    EventSet(KernelAccess& kernel, const RingRequest& request, const RingSet& rings);

    std::vector<ListedEvent> listed() const;
    const Source* sourceOf(std::uint64_t id) const;
    std::uint64_t firstId() const { return m_opened.front().id; }
    // The target's threads, by process, as they were when their events were opened.
    const std::map<int, std::vector<int>>& threads() const { return m_threads; }
    // Those that started meanwhile. They may have inherited some events too.
    const std::vector<int>& lateThreads() const { return m_lateThreads; }

    void start();
    void setPaused(bool isPaused);
    bool isPaused() const { return m_isPaused; }
    void setTwinsResting(bool areResting);
    bool areTwinsResting() const { return m_areTwinsResting; }
    void stop();
    // Has each sample on that CPU send a signal to the calling thread, which may be any. With 0, none does.
    void signalSamples(int cpu, int signal) const;
    bool recordsDataMappings() const;
    bool signalsAllSamples() const;
    // Whether a BPF program can run at every sample. One that is inherited gets it only from then on.
    bool takesProgram(bool haveBeenInherited) const;
    void attachProgram(const Descriptor& program) const;  // throws a KernelError
    // Whether the target's threads, and all that they have started, have ended.
    bool hasTargetEnded();

    bool countsLosses() const;
    std::map<std::uint64_t, Loss> losses() const;  // by listed id
    // The nanoseconds that the target has run on the recorded CPUs. Only known if a clock ticks on those.
    std::uint64_t runningTime() const;

private:
    enum class Role : std::uint8_t { Sampled, Twin, SideBand, Switches };

    struct Planned {
        RingEvent event;
        Role role{};
        bool isOnCpus = false;
        std::uint64_t listedId = 0;
    };

    struct Opened {
        Descriptor descriptor;
        std::uint32_t event = 0;
        int cpu = 0;
        std::uint64_t id = 0;

        std::uint64_t valueAfterCount() const;  // the one that its `read_format` asks for
    };

    void plan();
    void add(RingEvent event, Role role, bool isOnCpus);
    void openCgroup();
    void attach();
    // False if the thread has ended. With -1, opens the events that are on CPUs.
    bool openOn(int thread);
    bool isOfAnyTask(const Planned& planned) const { return planned.isOnCpus && !m_request.target.coversCpus(); }
    static bool maySignal(const Planned& planned);
    bool isWantedOn(const Planned& planned, int cpu) const;
    Descriptor open(Planned& planned, EventPlace place);
    void adopt(Descriptor descriptor, std::uint32_t event, int cpu);
    void control(unsigned long request, std::initializer_list<Role> roles) const;

    KernelAccess& m_kernel;
    const RingRequest& m_request;
    const RingSet& m_rings;
    Descriptor m_cgroup;
    std::vector<Planned> m_planned;
    std::vector<Opened> m_opened;
    std::unordered_map<std::uint64_t, Source> m_sources;
    std::map<int, std::vector<int>> m_threads;
    std::vector<int> m_lateThreads;
    std::vector<int> m_lifeSigns;  // a descriptor for each thread, which hangs up once it and its children have ended
    bool m_isPaused = m_request.startsPaused;
    bool m_areTwinsResting = false;
};

// Whether it is recorded each time, or each so many times, that it happens, and so at a rate that nobody knows.
bool isRecordedByHit(const perf_event_attr& attr);

}  // namespace ember
