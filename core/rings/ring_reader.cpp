#include "core/rings/ring_reader.h"

#include "core/perfdata/own_records.h"
#include "core/perfdata/wire_numbers.h"
#include "core/rings/cpu_list.h"
#include "core/rings/proc_records.h"
#include "core/rings/record_writer.h"

#include <fnmatch.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <numeric>
#include <sstream>

namespace ember {
namespace {

std::vector<std::string> tracepointsLike(KernelAccess& kernel, const std::string& pattern) {
    if (pattern.find_first_of("*?[") == std::string::npos)
        return {pattern};
    std::vector<std::string> names;
    std::istringstream all(kernel.readFile(std::string(tracefsFolder) + "available_events"));
    for (std::string name; all >> name;) {
        if (fnmatch(pattern.c_str(), name.c_str(), 0) == 0)
            names.push_back(name);
    }
    if (names.empty())
        throw KernelError(KernelError::Step::FindTracepoint, ENOENT, pattern);
    return names;
}

// Gives each tracepoint its id, and each match of a pattern its own event.
RingRequest withTracepointIds(KernelAccess& kernel, RingRequest request) {
    for (const RingEvent& wanted : std::exchange(request.events, {})) {
        if (wanted.tracepoint.empty()) {
            request.events.push_back(wanted);
            continue;
        }
        for (const std::string& name : tracepointsLike(kernel, wanted.tracepoint)) {
            const std::string id = kernel.readFile(tracepointFile(name, "id"));
            if (id.empty())
                throw KernelError(errno == EPIPE ? KernelError::Step::ReachHelper : KernelError::Step::FindTracepoint,
                                  errno, name);
            RingEvent& event = request.events.emplace_back(wanted);
            event.name = name == wanted.tracepoint ? wanted.name : name;
            event.tracepoint = name;
            event.attr.config = std::strtoull(id.c_str(), nullptr, 10);
        }
    }
    return request;
}

std::vector<int> onlineCpus(KernelAccess& kernel, const RingTarget& target) {
    std::vector<int> cpus = parseCpuList(kernel.readFile("/sys/devices/system/cpu/online"));
    if (cpus.empty()) {  // a chroot without /sys
        cpus.resize(sysconf(_SC_NPROCESSORS_ONLN));
        std::iota(cpus.begin(), cpus.end(), 0);
    }
    for (const int cpu : target.cpus) {
        if (!std::ranges::binary_search(cpus, cpu))
            throw KernelError(KernelError::Step::FindCpu, ENODEV, std::to_string(cpu));
    }
    return cpus;
}

// A sample takes all the room that its stack copy could have needed. The wish is for 50 ms.
RingSet::Wish ringWishOf(const RingRequest& request) {
    constexpr std::size_t mebibyte = 1 << 20;
    constexpr std::size_t usualSample = 512;
    constexpr std::size_t assumedFrequency = 4000;
    RingSet::Wish wish{.bytes = request.recordsSwitches ? 2 * mebibyte : mebibyte / 2};
    std::size_t bytesPerSecond = 0;
    for (const RingEvent& event : request.events) {
        const perf_event_attr& attr = event.attr;
        wish.hasTwins |= isRecordedByHit(attr) && attr.type != PERF_TYPE_BREAKPOINT && attr.sample_stack_user > 0 &&
                         request.adaptsStackCopies;
        if (isRecordedByHit(attr))
            wish.bytes = 32 * mebibyte;
        else
            bytesPerSecond +=
                (attr.freq ? attr.sample_freq : assumedFrequency) * (usualSample + attr.sample_stack_user);
    }
    const std::size_t most = std::min(64 * mebibyte, 512 * mebibyte / sysconf(_SC_NPROCESSORS_ONLN));
    wish.bytes = request.ringSize.value_or(std::min(std::max(wish.bytes, bytesPerSecond / 20), std::bit_floor(most)));
    wish.isExact = request.ringSize.has_value();
    return wish;
}

}  // namespace

RingReader::RingReader(KernelAccess& kernel, RingRequest request, RecordOutput& output, SampleFeed* feed)
    : m_request(withTracepointIds(kernel, std::move(request))),
      m_output(output),
      m_feed(feed),
      m_rings(kernel, onlineCpus(kernel, m_request.target), ringWishOf(m_request), m_request.clock),
      m_events(kernel, m_request, m_rings),
      m_filter(m_events, m_request),
      m_sleepers(kernel, m_events.listed().front().event.attr),
      m_hasStarted(m_request.target.heldProgram == 0) {
    std::vector<ListedEvent> events = m_events.listed();
    if (const std::vector<ListedEvent> more = m_sleepers.listed(); m_request.samplesSleepers)
        events.insert(std::ranges::find(events, true, &ListedEvent::isTwin), more.begin(), more.end());
    if (m_feed)
        events.insert(std::ranges::find(events, true, &ListedEvent::isTwin), m_feed->listed());
    m_output.append(streamHeaderOf(kernel, events, m_request));
    describeWhatRuns(kernel, events.front().ids.front());
    endRound();
    m_events.start();
    m_losses.restart();
    sampleSleepers();
}

// The side band is being recorded already, so nothing falls between the two.
void RingReader::describeWhatRuns(KernelAccess& kernel, std::uint64_t id) {
    if (!std::ranges::all_of(m_request.events, [](const RingEvent& event) { return event.attr.exclude_kernel != 0; }))
        m_output.append(describeKernel(kernel, id));
    if (m_request.target.coversCpus()) {
        for (const int process : listProcesses())
            m_output.append(describeProcess(kernel, process, listThreads(process), id, m_events.recordsDataMappings()));
    } else if (m_request.target.isAttached()) {
        for (const auto& [process, threads] : m_events.threads())
            m_output.append(describeProcess(kernel, process, threads, id, m_events.recordsDataMappings()));
    }
}

// Switches give no signal, so with a watch the rings are also drained now and then.
void RingReader::wait(int interrupt, std::chrono::microseconds timeout) {
    constexpr std::chrono::microseconds longestWatchedPause{25'000};
    if (m_feed)
        timeout = std::min(timeout, m_feed->longestPause());
    if (m_watch && m_events.signalsAllSamples())
        m_rings.wait(interrupt, std::min(timeout, longestWatchedPause), m_watch->ringsAreDue());
    else
        m_rings.wait(interrupt, timeout, std::nullopt);
}

// Loading the probe takes a few samples' time, so the watch begins without it.
void RingReader::watchSamples(const std::optional<SampleWatch::Visitor>& visitor) {
    if (!visitor) {
        m_watch.reset();
    } else if (!m_watch) {
        m_watch.emplace(m_rings, m_events, m_request.clock, *visitor);
        if (!std::exchange(m_hasTriedProbe, true))
            startProbe(visitor->probe);
        if (m_probesAllSamples)
            m_watch->useProbe(*m_probe);
    }
}

// With a program on an event, the kernel drops the samples that interrupt another BPF program, which a profile of the
// whole system should show. And lost notes would count as lost samples, unless each event counts its own.
void RingReader::startProbe(const SampleProbe::Body& body) {
    if (m_request.target.coversCpus() || !m_events.countsLosses() || !m_events.takesProgram(m_hasForked))
        return;
    try {
        m_probe.emplace(m_rings, m_events, m_request.clock, body);
    } catch (const std::system_error&) {
        return;  // visits need no rights
    }
    drain();
    m_probesAllSamples = m_events.takesProgram(m_hasForked);
}

void RingReader::drain() {
    bool hasRecords = false;
    const std::uint64_t start = m_feed ? nowOn(m_request.clock) : 0;
    m_rings.drain([&](const RecordHead& head, Ring& ring) { hasRecords |= forward(head, ring); });
    if (m_feed) {
        const std::string records = m_feed->take(std::max(start, m_latest), m_events.isPaused());
        hasRecords |= !records.empty();
        m_output.append(records);
    }
    if (m_hasUncountedLosses)
        countLosses();
    else if (hasRecords)
        endRound();
}

// Each enabled event makes every context switch of its thread dearer, even while its ring is full.
void RingReader::setNeedsTwins(bool needsTwins) {
    m_rings.setNeedsTwins(needsTwins);
    m_events.setTwinsResting(!needsTwins && m_rings.fillOf(RingKind::Twins) > (m_events.areTwinsResting() ? 0.5 : 0.9));
}

void RingReader::setPaused(bool isPaused) {
    if (m_feed)  // what it has so far belongs to the time before
        drain();
    if (isPaused) {
        sampleSleepers();
        m_events.setPaused(true);
        drain();
        countLosses();
    } else {
        m_events.setPaused(false);
        m_losses.restart();
        sampleSleepers();
    }
}

// There may be thousands, so the rings are drained in between.
void RingReader::sampleSleepers() {
    if (!m_request.samplesSleepers || m_events.isPaused())
        return;
    drain();
    for (const auto& [thread, process] : TaskFilter::Members(m_filter.members())) {
        m_output.append(m_sleepers.sampleOf(process, thread));
        drain();
    }
    endRound();
}

// A header has room for only 8,000 ids of an event, so each record gets the one id that is listed.
bool RingReader::forward(const RecordHead& head, Ring& ring) {
    m_latest = head.time;
    if (m_watch && head.header.type == PERF_RECORD_SAMPLE && head.ring == RingKind::Samples)
        m_watch->awaitVisit(head, ring);
    m_hasForked |= head.header.type == PERF_RECORD_FORK;
    const bool isLossBeforeNote = head.header.type == PERF_RECORD_LOST && m_probe && m_probe->isNote(head);
    const EventSet::Source* source = m_events.sourceOf(isLossBeforeNote ? m_events.firstId() : head.id);
    if (!source || !m_filter.passes(head, *source, ring)) {
        ring.skip(head.header.size);
        return false;
    }
    const std::uint32_t type = head.header.type;
    if (type == PERF_RECORD_SAMPLE && source->isOfAnyTask) {
        const bool isWanted = source->wants(head.header);
        m_losses.noteTick(source->listedId, isWanted);
        if (!isWanted) {
            ring.skip(head.header.size);
            return false;
        }
    }
    m_hasStarted |= type == PERF_RECORD_COMM;
    const std::span<const std::byte> record = ring.take(head.header.size);
    const std::span<std::byte> copy = m_output.add(record, source->listedId, m_rings.isBehind());
    const auto setWord = [&](std::size_t offset, std::uint64_t word) {
        std::memcpy(&copy[offset], &word, sizeof word);
    };
    setWord(type == PERF_RECORD_SAMPLE ? 8 : copy.size() - 8, source->listedId);
    if (m_feed && (type == PERF_RECORD_FORK || type == PERF_RECORD_COMM || type == PERF_RECORD_EXIT))
        m_feed->observeTask(record, head.time);
    if (type != PERF_RECORD_LOST)
        return true;
    setWord(8, head.ring == RingKind::SideBand ? idOfLostSideBand : source->listedId);
    if (head.ring == RingKind::Samples && m_losses.canCount()) {
        setWord(16, 0);  // its count; it still tells when
        m_hasUncountedLosses = true;
    }
    return true;
}

// The kernel reports a loss only with the ring's next record, and after the last loss there may be none.
void RingReader::finish() {
    sampleSleepers();
    m_events.stop();
    drain();
    if (m_feed)
        m_output.append(m_feed->finish(m_events.isPaused()));
    countLosses();
}

void RingReader::countLosses() {
    m_hasUncountedLosses = false;
    if (m_losses.canCount())
        m_output.append(m_losses.takeRecords(m_latest));
    endRound();
}

void RingReader::endRound() {
    std::string round;
    RecordWriter(round, RecordType::FinishedRound).pad();
    m_output.append(round);
}

}  // namespace ember
