#pragma once

#include "core/rings/sample_probe.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace ember {

// Visits each sample while its thread is still where it was sampled. The kernel signals a thread of ours that is
// pinned to the sample's CPU, and that takes the CPU before the sampled thread returns from the interrupt. Nothing is
// traced or stopped. If the scheduler does not agree, or samples flood in, a visit comes late or not at all.
class SampleWatch {
public:
    struct Visitor {
        // Called for several CPUs at once. The head has the listed id. For a note with content, it comes at any time.
        std::function<void(const RecordHead& head, std::span<const std::byte> record, ProbeNote note)> visit;
        SampleProbe::Body probe;
    };

    SampleWatch(const RingSet& rings, const EventSet& events, clockid_t clock, Visitor visitor);
    SampleWatch(const SampleWatch&) = delete;
    SampleWatch& operator=(const SampleWatch&) = delete;
    ~SampleWatch();

    // From now on its bells wake the threads, and no sample does. It must outlive the watch.
    void useProbe(const SampleProbe& probe);
    // For the ring's reader, before it takes a sample. It makes the visit itself if that is overdue.
    void awaitVisit(const RecordHead& sample, const Ring& ring);
    // Each signal would wake whoever polls a ring of samples. This is readable only once one has enough to read.
    std::optional<int> ringsAreDue() const {
        return m_probe ? std::nullopt : std::optional(m_ringsAreDue.descriptor());
    }

private:
    struct Cpu {
        int number = 0;
        const Ring* ring = nullptr;
        std::atomic<std::uint64_t> visitedUntil = 0;
        std::mutex mutex;                    // held while visiting
        std::vector<std::uint64_t> samples;  // the positions of the new ones, and of their notes
        ProbeNote note;
        std::uint64_t noteEnd = 0;  // its sample is at this position, unless that was lost
        std::vector<std::byte> wrapped;
        std::thread thread;
    };

    void watch(Cpu& cpu);
    void signalAll();
    static void findNew(Cpu& cpu, std::uint64_t end);
    void visitNew(Cpu& cpu);

    const EventSet& m_events;
    clockid_t m_clock;
    Visitor m_visitor;
    Descriptor m_ringsAreDue;
    Descriptor m_stop;
    std::atomic<const SampleProbe*> m_probe = nullptr;
    std::atomic<bool> m_isStopped = false;
    std::map<int, Cpu> m_cpus;
};

}  // namespace ember
