#include "core/ingest/schedule/switch_log.h"

#include "core/perfdata/side_records.h"

#include <QVersionNumber>

namespace ember {

void SwitchLog::read(const Record& record, const Metadata& metadata, Nanoseconds flushedUntil) {
    using enum RecordType;
    constexpr unsigned isOut = 13;
    constexpr unsigned isPreempted = 14;
    const RecordType type = record.type;
    if (type != Switch && type != SwitchCpuWide && type != Fork && type != Exit && type != Comm && type != Lost)
        return;
    const SampleIdTrailer trailer = metadata.events.trailerOf(ByteReader(record.body, metadata.order));
    if (trailer.time.value_or(0) == 0 || *trailer.time > latestTime)  // synthesized, or damaged
        return;
    Entry entry{
        *trailer.time, {trailer.pid, trailer.tid}, Cpu(trailer.cpu.value_or(unknownCpu)), SchedMark::Kind::Seen};
    if (type == Lost) {
        m_records.losses.push_back({std::min(flushedUntil, entry.time), entry.time, entry.cpu});
        return;
    }
    if (type == Fork || type == Exit) {
        const ForkRecord fork = ForkRecord::read(record, metadata.order);
        entry.task = {fork.pid, fork.tid};
        entry.kind = type == Fork ? SchedMark::Kind::Born : SchedMark::Kind::Exited;
        if (type == Fork)
            m_parents[{entry.time, fork.tid}] = {fork.parentPid, fork.parentTid};
    } else if (type != Comm) {
        entry.kind = record.hasMiscBit(isOut) ? SchedMark::Kind::SwitchedOut : SchedMark::Kind::SwitchedIn;
        entry.next = record.hasMiscBit(isPreempted) ? ThreadState::Preempted : ThreadState::Sleeping;
        m_records.hasSwitches = true;
        m_records.hasPreemptFlag = m_records.hasPreemptFlag || record.hasMiscBit(isPreempted);
    } else if (!CommRecord::read(record, metadata.order).isExec) {
        return;
    }
    if (entry.task.tid > 0)
        m_entries.push_back(entry);
}

void SwitchLog::retire(Nanoseconds until) {
    std::erase_if(m_entries, [&](const Entry& entry) { return entry.time <= until; });
    std::erase_if(m_records.losses, [&](const LostRange& loss) { return loss.to <= until; });
    m_parents.erase(m_parents.begin(), m_parents.upper_bound({until, INT32_MAX}));
}

SchedRecords SwitchLog::finish(ProcessTracker& processes, const Metadata& metadata) && {
    m_records.hasPreemptFlag =
        m_records.hasPreemptFlag ||
        QVersionNumber::fromString(QString::fromStdString(metadata.kernelRelease)) >= QVersionNumber(4, 17);
    // A brief program on an idle machine may never leave its CPU.
    const auto notesSwitches = [](const EventAttr& attr) { return attr.flags.has(AttrFlag::ContextSwitch); };
    m_records.hasSwitches = m_records.hasSwitches || std::ranges::any_of(metadata.events.all(), notesSwitches);
    const auto isSwitch = [](const EventAttr& attr) { return attr.name.starts_with("sched:sched_switch"); };
    if (!m_records.hasSwitches && std::ranges::none_of(metadata.events.all(), isSwitch))
        return {};
    m_records.marks.reserve(m_entries.size());
    for (; !m_entries.empty(); m_entries.pop_front()) {
        const auto& [time, task, cpu, kind, next] = m_entries.front();
        SchedMark& mark = m_records.marks.emplace_back(
            SchedMark{.time = time, .thread = processes.threadAt(time, task), .cpu = cpu, .kind = kind, .next = next});
        if (kind == SchedMark::Kind::Born)
            mark.waker = {.thread = processes.threadAt(time, m_parents[{time, task.tid}]), .kind = Waker::Kind::Thread};
    }
    return std::move(m_records);
}

}  // namespace ember
