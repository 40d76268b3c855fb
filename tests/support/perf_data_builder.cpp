#include "tests/support/perf_data_builder.h"

#include "core/formats/folded/folded_writer.h"
#include "core/formats/open_recording.h"
#include "tests/support/written.h"

#include <QTemporaryDir>

#include <fstream>

namespace ember {
namespace {

using enum SampleField;

std::uint64_t idOfEvent(std::size_t index) {
    return 11 * (index + 1);
}

}  // namespace

WireWriter& WireWriter::number(std::uint64_t value, std::size_t size) {
    for (std::size_t index = 0; index < size; ++index)
        bytes += static_cast<char>(value >> (8 * (order == std::endian::little ? index : size - 1 - index)));
    return *this;
}

WireWriter& WireWriter::words(const std::vector<std::uint64_t>& values) {
    for (const std::uint64_t value : values)
        u64(value);
    return *this;
}

WireWriter& WireWriter::raw(std::string_view more) {
    bytes += more;
    return *this;
}

WireWriter& WireWriter::padded(std::string_view text) {
    return raw(text).raw(std::string(8 - text.size() % 8, '\0'));
}

PerfDataBuilder& PerfDataBuilder::event(TestEvent event) {
    m_events.push_back(std::move(event));
    return *this;
}

PerfDataBuilder& PerfDataBuilder::machine(std::string_view host, std::string_view kernelRelease,
                                          std::string_view architecture) {
    return feature(3, textOf(host)).feature(4, textOf(kernelRelease)).feature(6, textOf(architecture));
}

PerfDataBuilder& PerfDataBuilder::feature(unsigned number, std::string content) {
    m_features[number] = std::move(content);
    return *this;
}

PerfDataBuilder& PerfDataBuilder::sample(const TestSample& sample) {
    const BitSet<SampleField> fields{eventAt(sample.event).fields};
    WireWriter body = writer();
    const auto addIf = [&](SampleField field, const WireWriter& value) {
        body.raw(fields.has(field) ? value.bytes : "");
    };
    addIf(Identifier, writer().u64(idOfEvent(sample.event)));
    addIf(Ip, writer().u64(sample.ip));
    addIf(Tid, writer().u32(sample.pid).u32(sample.tid == 0 ? sample.pid : sample.tid));
    addIf(Time, writer().u64(sample.time == 0 ? nextTime() : sample.time));
    addIf(Id, writer().u64(idOfEvent(sample.event)));
    addIf(CpuNumber, writer().u32(sample.cpu).u32(0));
    addIf(Period, writer().u64(sample.period));
    addIf(Read, writer().u64(sample.counters.size()));
    for (std::size_t event = 0; event < sample.counters.size(); ++event)
        body.u64(sample.counters[event]).u64(idOfEvent(event) + sample.cpu);
    addIf(CallChain, writer().u64(sample.chain.size()).words(sample.chain));
    addIf(Raw, writer().u32(4).u32(0));
    addIf(BranchStack, writer().u64(sample.calls.size() + sample.branches.size()));
    for (const std::uint64_t source : sample.calls)
        body.words({source, 0, 0});
    for (const auto& [from, to, flags] : sample.branches)
        body.words({from, to, flags});
    addIf(UserRegisters, writer().u64(sample.registers.empty() ? 0 : ember::raw(sample.abi)).words(sample.registers));
    const std::string copy = sample.stack + std::string(sample.unusedStack, '\0');
    addIf(UserStack, copy.empty() ? writer().u64(0) : writer().u64(copy.size()).raw(copy).u64(sample.stack.size()));
    for (const SampleField field : {Latency, DataSource, Transaction, InterruptRegisters, PhysicalAddress, Cgroup,
                                    DataPageSize, CodePageSize, Aux})
        addIf(field, writer().u64(0));
    return record(RecordType::Sample, ember::raw(sample.mode), body.raw(sample.tail).bytes);
}

PerfDataBuilder& PerfDataBuilder::map(const TestMapping& mapping) {
    constexpr std::uint16_t hasBuildId = 1U << 14U;
    constexpr std::uint32_t readAndExecute = 5;
    std::string id = QByteArray::fromHex(QByteArray::fromStdString(mapping.buildId)).toStdString();
    WireWriter body = writer();
    body.u32(mapping.pid).u32(mapping.pid).words({mapping.start, mapping.length, mapping.offset});
    body.number(id.size(), 1).number(0, 3);
    id.resize(20);
    body.raw(id).u32(readAndExecute).u32(0).padded(mapping.path);
    const std::uint16_t mode = ember::raw(mapping.pid == -1 ? CpuMode::Kernel : CpuMode::User);
    return kernelRecord(RecordType::Mmap2, mapping.buildId.empty() ? mode : mode | hasBuildId, body.bytes,
                        mapping.time == 0 ? nextTime() : mapping.time);
}

PerfDataBuilder& PerfDataBuilder::name(Pid pid, Pid tid, std::string_view name, bool isExec) {
    return kernelRecord(RecordType::Comm, isExec ? 1U << 13U : 0, writer().u32(pid).u32(tid).padded(name).bytes,
                        nextTime());
}

PerfDataBuilder& PerfDataBuilder::fork(const ForkRecord& fork) {
    const Nanoseconds time = nextTime();
    return kernelRecord(RecordType::Fork, fork.isSynthesized ? 1U << 13U : 0,
                        writer().u32(fork.pid).u32(fork.parentPid).u32(fork.tid).u32(fork.parentTid).u64(time).bytes,
                        time);
}

PerfDataBuilder& PerfDataBuilder::kernelRecord(RecordType type, std::uint16_t misc, std::string body, Nanoseconds time,
                                               Pid tid) {
    const TestEvent& owner = eventAt(0);
    const BitSet<SampleField> fields{BitSet<AttrFlag>{owner.flags}.has(AttrFlag::SampleIdAll) ? owner.fields : 0};
    for (const SampleField field : {Tid, Time, Id, CpuNumber, Identifier}) {
        if (field == Tid && fields.has(field))
            body += writer().u32(100).u32(tid).bytes;
        else if (fields.has(field))
            body += writer().u64(field == Time ? time : 0).bytes;
    }
    return record(type, misc, body);
}

PerfDataBuilder& PerfDataBuilder::record(RecordType type, std::uint16_t misc, std::string_view body) {
    return raw(writer().u32(ember::raw(type)).number(misc, 2).number(8 + body.size(), 2).raw(body).bytes);
}

PerfDataBuilder& PerfDataBuilder::raw(std::string_view bytes) {
    m_records += bytes;
    return *this;
}

std::string PerfDataBuilder::file() {
    constexpr std::size_t headerSize = 104;
    const std::map<unsigned, std::string> sections = features();
    WireWriter ids = writer();
    WireWriter attrs = writer();
    for (std::size_t index = 0; index < m_events.size(); ++index) {
        attrs.raw(attrOf(m_events[index])).u64(headerSize + ids.bytes.size()).u64(16);
        ids.u64(idOfEvent(index)).u64(idOfEvent(index) + 1);  // for two CPUs
    }
    const std::size_t dataOffset = headerSize + ids.bytes.size() + attrs.bytes.size();

    std::vector<std::uint64_t> bitmap(4);
    WireWriter table = writer();
    std::string contents;
    for (const auto& [number, content] : sections) {
        bitmap[number / 64] |= std::uint64_t{1} << (number % 64);
        table.u64(dataOffset + m_records.size() + 16 * sections.size() + contents.size()).u64(content.size());
        contents += content;
    }
    return writer()
        .raw(m_order == std::endian::little ? "PERFILE2" : "2ELIFREP")
        .words({headerSize, attrs.bytes.size() / m_events.size(), headerSize + ids.bytes.size(), attrs.bytes.size()})
        .words({dataOffset, m_records.size(), 0, 0})
        .words(bitmap)
        .raw(ids.bytes + attrs.bytes + m_records + table.bytes + contents)
        .bytes;
}

std::string PerfDataBuilder::pipe() {
    const std::map<unsigned, std::string> sections = features();
    PerfDataBuilder start(m_order);
    start.raw(writer().raw(m_order == std::endian::little ? "PERFILE2" : "2ELIFREP").u64(16).bytes);
    for (std::size_t index = 0; index < m_events.size(); ++index)
        start.record(RecordType::Attr, 0, writer().raw(attrOf(m_events[index])).u64(idOfEvent(index)).bytes);
    for (const auto& [number, content] : sections)
        start.record(RecordType::Feature, 0, writer().u64(number).raw(content).bytes);
    return start.takeRecords() + m_records;
}

const TestEvent& PerfDataBuilder::eventAt(std::size_t index) {
    if (m_events.empty())
        m_events.emplace_back();
    return m_events.at(index);
}

std::string PerfDataBuilder::attrOf(const TestEvent& event) const {
    constexpr std::uint32_t monotonicClock = 1;
    std::uint64_t flags = m_order == std::endian::little ? event.flags : 0;
    for (unsigned bit = 0; bit < 64 && m_order == std::endian::big; ++bit)  // bit fields start at the top there
        flags |= ((event.flags >> bit) & 1U) << (63 - bit);
    WireWriter attr = writer();
    attr.u32(ember::raw(event.type)).u32(event.attrSize).words({event.config, event.periodOrFrequency, event.fields});
    attr.words({event.readFields, flags, 0, 0, 0, event.branchOptions, event.userRegisters});
    attr.u32(8192).u32(monotonicClock).bytes.resize(event.attrSize);
    return attr.bytes;
}

std::string PerfDataBuilder::textOf(std::string_view text) const {
    const std::string padded = writer().padded(text).bytes;
    return writer().u32(padded.size()).raw(padded).bytes;
}

std::map<unsigned, std::string> PerfDataBuilder::features() {
    const std::uint32_t attrSize = eventAt(0).attrSize;
    WireWriter names = writer().u32(m_events.size()).u32(attrSize);
    for (std::size_t index = 0; index < m_events.size(); ++index)
        names.raw(attrOf(m_events[index])).u32(1).raw(textOf(m_events[index].name)).u64(idOfEvent(index));
    std::map<unsigned, std::string> all = m_features;
    all.try_emplace(12, names.bytes);
    return all;
}

void writeFile(const Path& path, std::string_view bytes) {
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << bytes;
}

Recording loadFile(const Path& path, const LoadOptions& options) {
    Progress progress;
    return openRecording(path, options, progress);
}

Recording loadBytes(std::string_view bytes, const LoadOptions& options) {
    const QTemporaryDir folder;
    const Path path = toPath(folder.filePath("perf.data"));
    writeFile(path, bytes);
    return loadFile(path, options);
}

QStringList foldedOf(const Recording& recording, EventId event) {
    const std::string text =
        written([&](QIODevice& out) { writeFolded({recording, {.event = event}}, Measure::Period, out); });
    QStringList lines = QString::fromStdString(text).split('\n', Qt::SkipEmptyParts);
    lines.sort();
    return lines;
}

}  // namespace ember
