#pragma once

#include "core/rings/ring.h"
#include "core/rings/ring_request.h"

#include <chrono>
#include <functional>
#include <map>

namespace ember {

// A CPU has up to three rings. Where locked memory is short, the first takes the side band too, and there are no twins.
enum class RingKind : std::uint8_t {
    Samples,
    SideBand,  // wakes the reader at once, while a new process can still be looked at, and no flood overruns it
    Twins,     // is freed only at a limited rate. While it is full, the kernel spares itself those stack copies
};

// What every record has.
struct RecordHead {
    perf_event_header header{};
    std::uint64_t id = 0;
    std::uint64_t time = 0;
    std::int32_t pid = 0;
    std::int32_t tid = 0;
    int cpu = 0;
    RingKind ring{};

    static RecordHead of(const Ring& ring, std::uint64_t position, std::pair<RingKind, int> place);
};

// The rings of all CPUs, read as one stream in time order.
class RingSet {
public:
    struct Wish {
        std::size_t bytes = 0;  // for each CPU's samples
        bool isExact = false;
        bool hasTwins = false;
    };

    // Takes the largest rings up to the wish that the user may lock. Throws a KernelError.
    RingSet(KernelAccess& kernel, std::vector<int> cpus, Wish wish, clockid_t clock);

    const std::vector<int>& cpus() const { return m_cpus; }
    std::size_t sampleBytes() const { return m_sampleBytes; }
    bool hasTwins() const { return m_rings.contains({RingKind::Twins, m_cpus.front()}); }
    const Ring& ringOf(RingKind kind, int cpu) const;  // that takes the records of this kind

    // Whether small copies have lately been too short. If not, few twins are let through.
    void setNeedsTwins(bool needsTwins) { m_needsTwins = needsTwins; }
    double fillOf(RingKind kind) const;  // of the fullest such ring
    // While draining: whether a ring of samples is more than a third full.
    bool isBehind() const { return m_isBehind; }
    // Until a ring has enough to read, `interrupt` is readable, or the time has passed. An eventfd may stand in for
    // the rings of samples.
    void wait(int interrupt, std::chrono::microseconds timeout, std::optional<int> forSamples);
    // Reads all that had been written when it began. `visit` must take or skip each record.
    void drain(const std::function<void(const RecordHead& head, Ring& ring)>& visit);

private:
    using Clock = std::chrono::steady_clock;

    bool tryToAllocate(KernelAccess& kernel, std::span<const std::pair<RingKind, Ring::Size>> sizes, clockid_t clock);
    void releaseTwins();

    std::vector<int> m_cpus;
    std::size_t m_sampleBytes = 0;
    bool m_needsTwins = true;
    bool m_isBehind = false;
    std::map<std::pair<RingKind, int>, std::unique_ptr<Ring>> m_rings;
    Clock::time_point m_lastSideBand;
    Clock::time_point m_lastRelease = Clock::now();
};

}  // namespace ember
