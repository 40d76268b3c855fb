#include "core/ingest/process/recording_clock.h"

#include <QScopeGuard>

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ember {
namespace {

using namespace std::chrono_literals;

constexpr auto fileClockTick = 20ms;  // file timestamps lag by up to a timer tick
constexpr Nanoseconds longestUptime = Nanoseconds{1} << 60U;

std::chrono::nanoseconds durationOfTime(Nanoseconds time) {
    return std::chrono::nanoseconds(std::min(time, 2 * longestUptime));
}

}  // namespace

// Setting this thread's name to itself emits a COMM record, which ends in a timestamp.
std::optional<PerfClockReading> readPerfClock() {
    perf_event_attr attr{};
    attr.size = sizeof attr;
    attr.type = PERF_TYPE_SOFTWARE;
    attr.config = PERF_COUNT_SW_DUMMY;
    attr.sample_type = PERF_SAMPLE_TIME;
    attr.comm = attr.sample_id_all = attr.exclude_kernel = attr.exclude_hv = true;
    const File event(int(syscall(SYS_perf_event_open, &attr, 0, -1, -1, PERF_FLAG_FD_CLOEXEC)));
    const std::size_t pageSize = sysconf(_SC_PAGESIZE);
    void* const ring = mmap(nullptr, 2 * pageSize, PROT_READ, MAP_SHARED, event.descriptor(), 0);
    if (ring == MAP_FAILED)
        return std::nullopt;
    const auto unmap = qScopeGuard([&] { munmap(ring, 2 * pageSize); });

    std::array<char, 16> name{};
    prctl(PR_GET_NAME, name.data());
    prctl(PR_SET_NAME, name.data());
    const WallTime now = std::chrono::system_clock::now();
    const std::uint64_t end = static_cast<const perf_event_mmap_page*>(ring)->data_head;
    if (end < sizeof(Nanoseconds) || end > pageSize)
        return std::nullopt;
    const Bytes records(static_cast<const std::byte*>(ring) + pageSize, end);
    return PerfClockReading{now, ByteReader(records.last(sizeof(Nanoseconds))).u64("time")};
}

RecordingClock::RecordingClock(const Metadata& metadata, const RecordingSite& site, SeenTimes seen)
    : m_reference(metadata.clockReference),
      m_file(site.file),
      m_first(metadata.firstSampleTime > 0 ? metadata.firstSampleTime : seen.early),
      m_last(std::max(seen.latest, metadata.lastSampleTime < longestUptime ? metadata.lastSampleTime : 0)) {
    const auto hasTimes = [](const EventAttr& attr) {
        return attr.fields.has(SampleField::Time) && attr.flags.has(AttrFlag::SampleIdAll);
    };
    if (!std::ranges::all_of(metadata.events.all(), hasTimes)) {
        m_reference.reset();
        m_first = m_last = 0;
    }
    const auto uptime = std::chrono::steady_clock::now().time_since_epoch();
    if (m_last > 0 && !site.host.empty() && site.isThisHost() && site.ranThisKernel() &&
        durationOfTime(m_last) < uptime + driftUntil(m_last))
        m_boot = std::chrono::system_clock::now() - uptime;
}

std::chrono::nanoseconds RecordingClock::driftUntil(Nanoseconds time) {
    return 2s + durationOfTime(time) / 1000;
}

std::optional<WallTime> RecordingClock::exactly(Nanoseconds time) const {
    if (!m_reference)
        return std::nullopt;
    return WallTime(durationOfTime(m_reference->wallTime)) + (durationOfTime(time) - durationOfTime(m_reference->time));
}

// For a recording from an earlier boot the result is too late, so it is still an upper bound.
std::optional<WallTime> RecordingClock::byUptime(Nanoseconds time) const {
    return m_boot && time > 0 ? std::optional(*m_boot + durationOfTime(time)) : std::nullopt;
}

// Tells the original from a copy, which is written in far less time than the recording took.
bool RecordingClock::wasWrittenWhileRecording(Nanoseconds since) const {
    return m_file && m_file->born && since > 0 && m_last > since &&
           m_file->modified - *m_file->born + fileClockTick >=
               std::max<std::chrono::nanoseconds>(durationOfTime(m_last - since), 2 * fileClockTick);
}

TimeLimit RecordingClock::limitOf(Nanoseconds time) const {
    if (m_reference) {  // perf takes it just before it synthesizes the existing mappings
        const WallTime exact = time == 0 ? *exactly(m_reference->time) + 1s : *exactly(time);
        return {exact, exact};
    }
    time = time == 0 ? m_first : time;
    TimeLimit limit;
    if (m_file) {
        const Nanoseconds untilEnd = time > 0 && m_last > time ? m_last - time : 0;
        limit.likely = limit.certain = m_file->modifiedAtLatest() + fileClockTick - durationOfTime(untilEnd);
    }
    if (const std::optional<WallTime> estimate = byUptime(time))
        limit.likely = std::min(limit.likely, *estimate + driftUntil(time));
    return limit;
}

TimeLimit RecordingClock::limitOf(Nanoseconds time, const FileStamp& file) const {
    constexpr int minTimePerDrift = 2000;  // NTP changes the wall clock's rate by 500 ppm at most
    const TimeLimit limit = limitOf(time);
    time = time == 0 ? m_first : time;
    const std::optional<WallTime> estimate = m_reference ? std::nullopt : byUptime(time);
    const auto isUnclear = [&](WallTime written) {
        return written > *estimate - driftUntil(time) && written <= limit.certain;
    };
    if (!estimate || !(isUnclear(file.modified) || isUnclear(file.changed)))
        return limit;
    const std::optional<PerfClockReading>& now = m_now ? *m_now : m_now.emplace(readPerfClock());
    if (!now || now->time < m_last)
        return limit;
    const std::chrono::nanoseconds age = durationOfTime(now->time - time);
    const WallTime measured = now->wallTime - age + age / minTimePerDrift + fileClockTick;
    return {std::min(limit.certain, measured), std::min(limit.likely, measured)};
}

// A program that only waits leaves no samples, so the end can be long after the last one.
TimeLimit RecordingClock::limitOfEnd() const {
    const WallTime written = m_file ? m_file->modifiedAtLatest() + fileClockTick : WallTime::max();
    if (m_last == 0 || wasWrittenWhileRecording(m_first))
        return {written, written};
    const WallTime estimate = m_reference ? *exactly(m_last) + 2s : limitOf(m_last).likely;
    return {written, std::min(written, estimate)};
}

Lifetime RecordingClock::startingAt(Nanoseconds time) const {
    if (const std::optional<WallTime> exact = exactly(time); exact && time > 0)
        return {*exact - fileClockTick, true};
    const std::optional<WallTime> estimate = byUptime(time);
    if (!estimate || limitOf(time).certain < *estimate - driftUntil(time))  // the limit is of an earlier boot
        return {};
    const WallTime earliest = *estimate - driftUntil(time);
    if (wasWrittenWhileRecording(time) && *m_file->born < *estimate + driftUntil(time))
        return {std::max(earliest, *m_file->born), true};
    return {earliest, false};
}

}  // namespace ember
