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
SampleWatch::SampleWatch(const RingSet& rings, const EventSet& events, clockid_t clock, Visitor visitor)
    : m_events(events),
      m_clock(clock),
      m_visitor(std::move(visitor)),
      m_ringsAreDue(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      m_stop(eventfd(0, EFD_CLOEXEC)) {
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
    eventfd_write(m_stop.descriptor(), 1);
    signalAll();
    for (auto& [number, cpu] : m_cpus)
        cpu.thread.join();
}

void SampleWatch::useProbe(const SampleProbe& probe) {
    m_probe = &probe;
    signalAll();
}

void SampleWatch::signalAll() {
    for (auto& [number, cpu] : m_cpus)
        pthread_kill(cpu.thread.native_handle(), sampleSignal);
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
    while (!m_isStopped && !m_probe) {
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
    while (!m_isStopped) {
        m_probe.load()->awaitBell(cpu.number, m_stop.descriptor());
        const TimeBudget::Clock::time_point start = TimeBudget::Clock::now();
        visitNew(cpu);
        budget.spend(start);
    }
}

// The ring's reader waits at a sample, but may release the other records, which can then be overwritten.
void SampleWatch::findNew(Cpu& cpu, std::uint64_t end) {
    const Ring& ring = *cpu.ring;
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
}

void SampleWatch::visitNew(Cpu& cpu) {
    constexpr std::size_t mostAtOnce = 8;  // the threads of older ones have moved on
    const std::scoped_lock lock(cpu.mutex);
    const SampleProbe* probe = m_probe;
    const std::uint64_t end = cpu.ring->written();
    findNew(cpu, end);
    for (std::size_t left = cpu.samples.size(); const std::uint64_t position : cpu.samples) {
        const bool isRecent = left-- <= mostAtOnce;
        if (!isRecent && !probe)
            continue;
        RecordHead head = RecordHead::of(*cpu.ring, position, {RingKind::Samples, cpu.number});
        const auto record = [&] { return cpu.ring->peek(position, head.header.size, cpu.wrapped); };
        if (probe && probe->isNote(head)) {
            cpu.note = SampleProbe::noteIn(record());
            cpu.noteEnd = position + head.header.size;
        } else if (const EventSet::Source* source = m_events.sourceOf(head.id)) {
            ProbeNote note = cpu.noteEnd == position ? std::exchange(cpu.note, {}) : ProbeNote();
            head.id = source->listedId;
            if (isRecent || !note.content.empty())
                m_visitor.visit(head, record(), std::move(note));
        }
    }
    cpu.visitedUntil = end;
}

void SampleWatch::awaitVisit(const RecordHead& sample, const Ring& ring) {
    constexpr std::uint64_t patience = 500'000;  // in nanoseconds
    Cpu& cpu = m_cpus.at(sample.cpu);
    while (cpu.visitedUntil <= ring.position()) {
        const SampleProbe* probe = m_probe;
        if ((!probe || probe->isRinging(cpu.number)) && nowOn(m_clock) - sample.time < patience)
            std::this_thread::sleep_for(50us);
        else
            visitNew(cpu);
    }
}

}  // namespace ember
