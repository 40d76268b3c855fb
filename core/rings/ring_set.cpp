#include "core/rings/ring_set.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <bit>
#include <cerrno>

namespace ember {
namespace {

constexpr std::size_t kibibyte = 1024;
constexpr std::size_t everyUsersRing = 512 * kibibyte;  // by the default of kernel.perf_event_mlock_kb

}  // namespace

// A sample begins with its id, ip, task and time; any other record ends with a RecordTrailer.
RecordHead RecordHead::of(const Ring& ring, std::uint64_t position, std::pair<RingKind, int> place) {
    const auto wordAt = [&](std::size_t offset) { return ring.wordOf(position + offset); };
    const auto header = std::bit_cast<perf_event_header>(wordAt(0));
    const bool isSample = header.type == PERF_RECORD_SAMPLE;
    const std::size_t task = isSample ? 24 : header.size - sizeof(RecordTrailer);
    const auto [pid, tid] = std::bit_cast<std::array<std::int32_t, 2>>(wordAt(task));
    return {header, wordAt(isSample ? 8 : header.size - 8), wordAt(task + 8), pid, tid, place.second, place.first};
}

RingSet::RingSet(KernelAccess& kernel, std::vector<int> cpus, Wish wish, clockid_t clock) : m_cpus(std::move(cpus)) {
    const auto page = std::size_t(sysconf(_SC_PAGESIZE));
    for (m_sampleBytes = std::bit_ceil(std::max(wish.bytes, page)); m_sampleBytes >= page; m_sampleBytes /= 2) {
        const std::size_t bytes = m_sampleBytes;
        const std::array<std::pair<RingKind, Ring::Size>, 3> sizes{
            {{RingKind::Samples,
              {bytes, wish.hasTwins ? bytes / 8 : std::min(bytes / (bytes > everyUsersRing ? 4 : 8), 1024 * kibibyte)}},
             {RingKind::SideBand, {std::clamp(bytes / 16, 64 * kibibyte, 1024 * kibibyte), 1}},
             {RingKind::Twins, {std::max(bytes / 2, page), bytes / 4}}}};
        const bool hasRoomForTwins = wish.hasTwins && bytes > everyUsersRing;
        if (tryToAllocate(kernel, std::span(sizes).first(hasRoomForTwins ? 3 : 2), clock))
            return;
        if ((bytes <= everyUsersRing || wish.isExact) && tryToAllocate(kernel, std::span(sizes).first(1), clock))
            return;
        if (wish.isExact)
            break;
    }
    throw KernelError(KernelError::Step::MapRing, EPERM);
}

bool RingSet::tryToAllocate(KernelAccess& kernel, std::span<const std::pair<RingKind, Ring::Size>> sizes,
                            clockid_t clock) {
    for (const auto& [kind, size] : sizes) {
        for (const int cpu : m_cpus) {
            std::unique_ptr<Ring> ring = Ring::allocate(kernel, cpu, size, clock);
            if (!ring) {
                m_rings.clear();
                return false;
            }
            m_rings[{kind, cpu}] = std::move(ring);
        }
    }
    return true;
}

const Ring& RingSet::ringOf(RingKind kind, int cpu) const {
    return *m_rings.at({m_rings.contains({kind, cpu}) ? kind : RingKind::Samples, cpu});
}

// A starting program maps its libraries one after another, so the side band is heeded once a millisecond at most.
void RingSet::wait(int interrupt, std::chrono::microseconds timeout, std::optional<int> forSamples) {
    constexpr std::chrono::microseconds sideBandPace{1000};
    const bool heedsSideBand = Clock::now() - m_lastSideBand > sideBandPace;
    std::vector<pollfd> sources{{interrupt, POLLIN, 0}, {forSamples.value_or(-1), POLLIN, 0}};
    for (const auto& [place, ring] : m_rings) {
        if (place.first == RingKind::SideBand ? heedsSideBand : place.first != RingKind::Samples || !forSamples)
            sources.push_back({ring->descriptor(), POLLIN, 0});
    }
    const auto [seconds, rest] =
        std::lldiv((heedsSideBand ? timeout : std::min(timeout, sideBandPace)).count(), 1'000'000);
    const timespec limit{time_t(seconds), long(rest * 1000)};
    ppoll(sources.data(), sources.size(), &limit, nullptr);
    if (eventfd_t count = 0; sources[1].revents != 0)
        eventfd_read(sources[1].fd, &count);
}

// A sample's mapping may be written to a ring just after we have looked at that. So the rings are looked at twice, and
// of what came in between, the records that are older than one of the first look's are read too.
void RingSet::drain(const std::function<void(const RecordHead&, Ring&)>& visit) {
    struct Cursor {
        RecordHead head;
        Ring* ring = nullptr;
        std::uint64_t due = 0;
        std::uint64_t available = 0;
    };
    std::vector<Cursor> cursors;
    cursors.reserve(m_rings.size());
    for (const auto& [place, ring] : m_rings)
        cursors.push_back({{.cpu = place.second, .ring = place.first}, ring.get(), ring->written()});
    std::ptrdiff_t ringsDue =
        std::ranges::count_if(cursors, [](const Cursor& at) { return at.ring->position() < at.due; });

    std::vector<Cursor*> heap;
    const auto isLater = [](const Cursor* a, const Cursor* b) { return a->head.time > b->head.time; };
    const auto offer = [&](Cursor& cursor) {
        if (cursor.ring->position() == cursor.available)
            return;
        cursor.head = RecordHead::of(*cursor.ring, cursor.ring->position(), {cursor.head.ring, cursor.head.cpu});
        heap.push_back(&cursor);
        std::ranges::push_heap(heap, isLater);
    };
    for (Cursor& cursor : cursors) {
        cursor.available = cursor.ring->written();
        offer(cursor);
    }
    constexpr unsigned visitsPerLook = 128;
    for (unsigned visits = 0; ringsDue > 0;) {
        std::ranges::pop_heap(heap, isLater);
        Cursor& cursor = *heap.back();
        heap.pop_back();
        if (visits++ % visitsPerLook == 0)
            m_isBehind = fillOf(RingKind::Samples) > 1.0 / 3;
        visit(cursor.head, *cursor.ring);
        if (cursor.head.ring == RingKind::SideBand)
            m_lastSideBand = Clock::now();
        if (cursor.head.ring != RingKind::Twins)
            cursor.ring->release(cursor.ring->position());
        ringsDue -= cursor.ring->position() == cursor.due ? 1 : 0;
        offer(cursor);
    }
    releaseTwins();
}

double RingSet::fillOf(RingKind kind) const {
    double fill = 0;
    for (const int cpu : m_cpus) {
        if (const auto found = m_rings.find({kind, cpu}); found != m_rings.end())
            fill = std::max(fill, found->second->fill());
    }
    return fill;
}

// A token bucket: the ring's size allows a burst, and this the rate.
void RingSet::releaseTwins() {
    const std::uint64_t bytesPerMicrosecond = m_needsTwins ? 64 : 4;  // 1000 or 60 copies a second, for each CPU
    const Clock::time_point now = Clock::now();
    const auto passed = std::chrono::duration_cast<std::chrono::microseconds>(now - std::exchange(m_lastRelease, now));
    for (const auto& [place, ring] : m_rings) {
        if (place.first == RingKind::Twins)
            ring->release(std::min(ring->position(), ring->released() + (bytesPerMicrosecond * passed.count())));
    }
}

}  // namespace ember
