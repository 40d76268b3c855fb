#include "core/rings/sample_watch.h"

#include "core/rings/promptness.h"

#include <pthread.h>
#include <sys/eventfd.h>

#include <bit>
#include <csignal>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr int sampleSignal = SIGURG;  // ignored by default, so a stray one does no harm

sigset_t onlySampleSignal() {
    sigset_t mask;
    sigemptyset(&mask);
    sigaddset(&mask, sampleSignal);
    return mask;
}

// Keeps a thread under a quarter of its CPU's time.
class TimeBudget {
public:
    using Clock = std::chrono::steady_clock;

    void spend(Clock::time_point start) {
        constexpr Clock::duration costOfWaking = 10us;
        const Clock::time_point now = Clock::now();
        m_repaidAt = std::max(m_repaidAt, start) + (4 * (now - start + costOfWaking));
        if (m_repaidAt - now > 20ms)
            std::this_thread::sleep_for(2ms);
        m_repaidAt = std::min(m_repaidAt, now + 22ms);  // a visit that was itself held up is not paid for
    }

private:
    Clock::time_point m_repaidAt;
};

}  // namespace

// The threads inherit the blocked signal, so none is lost before they wait for it.
SampleWatch::SampleWatch(const RingSet& rings, const EventSet& events, clockid_t clock, Visit visit)
    : m_events(events),
      m_clock(clock),
      m_visit(std::move(visit)),
      m_ringsAreDue(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    const sigset_t mask = onlySampleSignal();
    pthread_sigmask(SIG_BLOCK, &mask, nullptr);
    for (const int number : rings.cpus()) {
        Cpu& cpu = m_cpus[number];
        cpu.number = number;
        cpu.ring = &rings.ringOf(RingKind::Samples, number);
        cpu.thread = std::thread([this, &cpu] { watch(cpu); });
    }
}

SampleWatch::~SampleWatch() {
    m_isStopped = true;
    for (auto& [number, cpu] : m_cpus)
        pthread_kill(cpu.thread.native_handle(), sampleSignal);
    for (auto& [number, cpu] : m_cpus)
        cpu.thread.join();
}

void SampleWatch::watch(Cpu& cpu) {
    pthread_setname_np(pthread_self(), "sample-watch");
    askToRunAtOnce();
    std::vector<cpu_set_t> only((cpu.number / CPU_SETSIZE) + 1);
    CPU_SET_S(cpu.number, only.size() * sizeof(cpu_set_t), only.data());
    sched_setaffinity(0, only.size() * sizeof(cpu_set_t), only.data());

    const sigset_t mask = onlySampleSignal();
    m_events.signalSamples(cpu.number, sampleSignal);
    TimeBudget budget;
    std::uint64_t announced = cpu.ring->written();
    while (!m_isStopped) {
        sigwaitinfo(&mask, nullptr);
        const TimeBudget::Clock::time_point start = TimeBudget::Clock::now();
        visitNew(cpu);
        if (cpu.visitedUntil - announced >= cpu.ring->watermark()) {
            announced = cpu.visitedUntil;
            eventfd_write(m_ringsAreDue.descriptor(), 1);
        }
        budget.spend(start);
    }
    m_events.signalSamples(cpu.number, 0);
}

// The ring's reader waits at a sample, but may release the other records, which can then be overwritten.
void SampleWatch::visitNew(Cpu& cpu) {
    constexpr std::size_t mostAtOnce = 8;  // the threads of older ones have moved on
    const std::scoped_lock lock(cpu.mutex);
    const Ring& ring = *cpu.ring;
    const std::uint64_t end = ring.written();
    cpu.samples.clear();
    for (std::uint64_t position = cpu.visitedUntil; position < end;) {
        const auto header = std::bit_cast<perf_event_header>(ring.wordOf(position));
        if (const std::uint64_t released = ring.released(); released > position) {
            position = released;
            continue;
        }
        if (header.type == PERF_RECORD_SAMPLE)
            cpu.samples.push_back(position);
        position += header.size;
    }
    for (const std::uint64_t position : std::span(cpu.samples).last(std::min(cpu.samples.size(), mostAtOnce))) {
        RecordHead head = RecordHead::of(ring, position, {RingKind::Samples, cpu.number});
        if (const EventSet::Source* source = m_events.sourceOf(head.id)) {
            head.id = source->listedId;
            m_visit(head, ring.peek(position, head.header.size, cpu.wrapped));
        }
    }
    cpu.visitedUntil = end;
}

void SampleWatch::awaitVisit(const RecordHead& sample, const Ring& ring) {
    constexpr std::uint64_t patience = 500'000;  // in nanoseconds
    Cpu& cpu = m_cpus.at(sample.cpu);
    while (cpu.visitedUntil <= ring.position()) {
        if (nowOn(m_clock) - sample.time < patience)
            std::this_thread::sleep_for(50us);
        else
            visitNew(cpu);
    }
}

}  // namespace ember
