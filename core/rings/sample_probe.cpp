#include "core/rings/sample_probe.h"

#include <poll.h>
#include <sys/ioctl.h>

#include <cerrno>
#include <cstring>

namespace ember {
namespace {

// An event through which a BPF program writes to the ring. Its records begin as a RecordHead expects of a sample.
Descriptor openWriter(const Ring& ring, int cpu, clockid_t clock, const BpfMap& writers) {
    perf_event_attr attr = dummyEvent(clock);
    attr.config = PERF_COUNT_SW_BPF_OUTPUT;
    attr.sample_type |= PERF_SAMPLE_IP | PERF_SAMPLE_RAW;
    Descriptor event = KernelAccess().openEvent(attr, {.cpu = cpu});
    if (!event.isOpen() || ioctl(event.descriptor(), PERF_EVENT_IOC_SET_OUTPUT, ring.descriptor()) != 0 ||
        !writers.set(cpu, event.descriptor()))
        throw std::system_error(errno, std::generic_category());
    return event;
}

BpfMap mapOfWriters(const RingSet& rings) {
    return {BPF_MAP_TYPE_PERF_EVENT_ARRAY, sizeof(int), sizeof(int), std::size_t(rings.cpus().back()) + 1};
}

}  // namespace

SampleProbe::SampleProbe(const RingSet& rings, const EventSet& events, clockid_t clock, const Body& body)
    : m_drafts(BPF_MAP_TYPE_PERCPU_ARRAY, sizeof(int), content.offset + capacity, 1),
      m_noteWriters(mapOfWriters(rings)),
      m_bellWriters(mapOfWriters(rings)) {
    KernelAccess kernel;
    for (const int number : rings.cpus()) {
        Cpu& cpu = m_cpus[number];
        cpu.bell = Ring::allocate(kernel, number, {.bytes = std::size_t(sysconf(_SC_PAGESIZE)), .watermark = 1}, clock);
        if (!cpu.bell)
            throw KernelError(KernelError::Step::MapRing, EPERM);
        cpu.bellWriter = openWriter(*cpu.bell, number, clock, m_bellWriters);
        cpu.noteWriter = openWriter(rings.ringOf(RingKind::Samples, number), number, clock, m_noteWriters);
        ioctl(cpu.noteWriter.descriptor(), PERF_EVENT_IOC_ID, &cpu.noteId);
    }
    events.attachProgram(assemble(body).load(BPF_PROG_TYPE_PERF_EVENT, "emberscope"));
}

BpfAssembler SampleProbe::assemble(const Body& body) const {
    using enum BpfAssembler::Register;
    using enum BpfAssembler::Comparison;
    using AddressOf = BpfAssembler::AddressOf;
    constexpr Word context{Stack, -8};
    constexpr Word zero{Stack, -16};
    constexpr std::int64_t keepSample = 1;
    BpfAssembler program;
    const BpfAssembler::Label needsVisit = program.newLabel();
    const BpfAssembler::Label done = program.newLabel();
    const auto writeNote = [&](const BpfMap& writers, const BpfAssembler::Value& length) {
        program.call(BPF_FUNC_perf_event_output, {context, &writers, std::int64_t{BPF_F_CURRENT_CPU}, R6, length});
    };

    program.set(context, R1);
    program.set(zero, 0);
    program.call(BPF_FUNC_map_lookup_elem, {&m_drafts, AddressOf{zero}});
    program.jumpIf(R0, Equals, 0, done);
    program.set(R6, R0);
    program.call(BPF_FUNC_get_current_pid_tgid, {});
    program.set(thread, R0);

    body(program, needsVisit);
    program.set(R7, size);
    program.jumpIf(R7, Exceeds, capacity, needsVisit);
    program.apply(R7, BpfAssembler::Add, content.offset);
    writeNote(m_noteWriters, R7);
    program.jump(done);

    program.place(needsVisit);
    program.set(size, 0);
    writeNote(m_noteWriters, content.offset);
    writeNote(m_bellWriters, content.offset);

    program.place(done);
    program.exit(keepSample);
    return program;
}

ProbeNote SampleProbe::noteIn(std::span<const std::byte> record) {
    constexpr std::size_t rawData = 52;  // after the header, id, ip, task, time, CPU and its own size
    const std::span<const std::byte> draft = record.subspan(rawData);
    const auto valueOf = [&](Word word) {
        std::uint64_t value = 0;
        std::memcpy(&value, &draft[word.offset], sizeof value);
        return value;
    };
    const std::span<const std::byte> bytes = draft.subspan(content.offset, valueOf(size));
    return {valueOf(thread), {bytes.begin(), bytes.end()}};
}

void SampleProbe::awaitBell(int cpu, int interrupt) const {
    const Ring& bell = *m_cpus.at(cpu).bell;
    bell.release(bell.written());
    std::array<pollfd, 2> sources{{{bell.descriptor(), POLLIN, 0}, {interrupt, POLLIN, 0}}};
    poll(sources.data(), sources.size(), -1);
}

}  // namespace ember
