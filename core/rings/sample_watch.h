#pragma once

#include "core/rings/event_set.h"

#include <atomic>
#include <mutex>
#include <thread>

namespace ember {

// Visits each sample while its thread is still where it was sampled. The kernel signals a thread of ours that is
// pinned to the sample's CPU, and that takes the CPU before the sampled thread returns from the interrupt. Nothing is
// traced or stopped. If the scheduler does not agree, or samples flood in, a visit comes late or not at all.
class SampleWatch {
public:
    // Called for several CPUs at once. The head has the listed id.
    using Visit = std::function<void(const RecordHead& head, std::span<const std::byte> record)>;

    SampleWatch(const RingSet& rings, const EventSet& events, clockid_t clock, Visit visit);
    SampleWatch(const SampleWatch&) = delete;
    SampleWatch& operator=(const SampleWatch&) = delete;
    ~SampleWatch();

    // For the ring's reader, before it takes a sample. It makes the visit itself if that is overdue.
    void awaitVisit(const RecordHead& sample, const Ring& ring);
    // Each signal would wake whoever polls a ring of samples. This is readable only once one has enough to read.
    int ringsAreDue() const { return m_ringsAreDue.descriptor(); }

private:
    struct Cpu {
        int number = 0;
        const Ring* ring = nullptr;
        std::atomic<std::uint64_t> visitedUntil = 0;
        std::mutex mutex;  // held while visiting
        std::vector<std::uint64_t> samples;
        std::vector<std::byte> wrapped;
        std::thread thread;
    };

    void watch(Cpu& cpu);
    void visitNew(Cpu& cpu);

    const EventSet& m_events;
    clockid_t m_clock;
    Visit m_visit;
    Descriptor m_ringsAreDue;
    std::atomic<bool> m_isStopped = false;
    std::map<int, Cpu> m_cpus;
};

}  // namespace ember
