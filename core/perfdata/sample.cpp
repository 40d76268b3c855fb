#include "core/perfdata/sample.h"

namespace ember {
namespace {

using enum SampleField;

ByteReader takeCounters(ByteReader& body, BitSet<ReadField> fields) {
    const std::uint64_t timeWords = fields.countOf(ReadField::TimeEnabled, ReadField::TimeRunning);
    const std::uint64_t valueWords = 1 + fields.countOf(ReadField::Id, ReadField::Lost);
    if (!fields.has(ReadField::Group))
        return body.array(valueWords + timeWords, 8, "counter");
    ByteReader rest = body;
    const std::uint64_t count = rest.u64("counter count");
    rest.skip(8 * timeWords, "counter times");
    rest.array(count, 8 * valueWords, "counters");
    return body.part(body.left() - rest.left(), "counters");
}

void readOffCpuPayload(ByteReader payload, Sample& sample) {
    const std::uint64_t task = payload.u64("task");
    sample.head.pid = static_cast<Pid>(task & UINT32_MAX);
    sample.head.tid = static_cast<Pid>(task >> 32U);
    sample.period = payload.u64("off-CPU time");
    sample.tail.callChain = payload.array(payload.u64("call chain length"), 8, "call chain");
    const bool hasFrames = sample.tail.callChain.left() > 8;  // the first word is PERF_CONTEXT_USER
    sample.head.ip = ProcessAddress{hasFrames ? sample.tail.callChain.ahead(8, "call chain").u64("ip") : 0};
}

ByteReader readBranches(ByteReader& body, BitSet<BranchOption> options) {
    const std::uint64_t count = body.u64("branch count");
    if (options.has(BranchOption::HardwareIndex) && (count > 0 || !body.atEnd()))
        body.skip(8, "branch index");
    const ByteReader branches = body.array(count, BranchRecord::size, "branches");
    if (options.has(BranchOption::Counters))
        body.array(count, 8, "branch counters");
    return branches;
}

// Returns the ABI word, which has flags above the two bits that we know.
std::uint64_t readRegisters(ByteReader& body, std::uint64_t mask, ByteReader& registers) {
    const std::uint64_t abi = body.u64("register ABI");
    if (abi != 0)
        registers = body.array(std::popcount(mask), 8, "registers");
    return abi;
}

void readUserStack(ByteReader& body, SampleTail& tail) {
    const std::uint64_t size = body.u64("stack size");
    if (size == 0)
        return;
    ByteReader copy = body.part(size, "stack");
    tail.userStack = copy.take(body.u64("valid stack size"), "valid stack");
    tail.stackFillsCopy = copy.atEnd();
}

// The fields come in the kernel's output order, which is not that of the sample_type bits. `reach` is told of each
// place in a SampleLayout.
void readTail(ByteReader& body, const EventAttr& attr, SampleTail& tail, bool& isNewer, const auto& reach) {
    const BitSet<SampleField> fields = attr.fields;
    constexpr std::uint64_t knownAbiBits = 3;
    if (fields.has(Read))
        tail.counters = takeCounters(body, attr.readFields);
    reach(&SampleLayout::chain);
    if (fields.has(CallChain))
        tail.callChain = body.array(body.u64("call chain length"), 8, "call chain");
    reach(&SampleLayout::afterChain);
    if (fields.has(Raw))
        tail.payload = body.take(body.u32("raw size"), "raw data");
    if (fields.has(BranchStack))
        tail.branches = readBranches(body, attr.branchOptions);
    reach(&SampleLayout::registers);
    if (fields.has(UserRegisters)) {
        const std::uint64_t abi = readRegisters(body, attr.userRegisters, tail.userRegisters);
        tail.abi = RegisterAbi(abi & knownAbiBits);
        isNewer |= abi > knownAbiBits;
    }
    reach(&SampleLayout::stack);
    if (fields.has(UserStack))
        readUserStack(body, tail);
    reach(&SampleLayout::afterStack);
    body.skip(8 * (std::min<std::uint64_t>(1, fields.countOf(Latency, LatencyStruct)) +
                   fields.countOf(DataSource, Transaction)),
              "memory access details");
    if (ByteReader unused; fields.has(InterruptRegisters))
        isNewer |= readRegisters(body, attr.interruptRegisters, unused) > knownAbiBits;
    body.skip(8 * fields.countOf(PhysicalAddress, Cgroup, DataPageSize, CodePageSize), "page details");
    if (fields.has(Aux))
        body.skip(body.u64("trace size"), "trace");
}

}  // namespace

Sample Sample::read(ByteReader body, const EventAttr& attr) {
    Sample sample{.head = SampleHead::read(body, attr)};
    body.skip(8 * attr.fields.countOf(Address, Id, StreamId), "address and ids");
    if (attr.fields.has(CpuNumber))
        sample.cpu = body.part(8, "cpu").u32("cpu");
    if (attr.fields.has(Period))
        sample.period = body.u64("period");

    // A field of a newer kernel could lie anywhere in the tail, which is then trusted only if it ends with the record.
    bool isNewer = (attr.fields.bits >> static_cast<unsigned>(FirstUnknown)) != 0;
    try {
        readTail(body, attr, sample.tail, isNewer, [](auto /*place*/) {});
        if (attr.hasOffCpuPayload())
            readOffCpuPayload(ByteReader(sample.tail.payload, body.order()), sample);
        if (body.left() < 8)
            return sample;
    } catch (const ReadError&) {
        if (!isNewer)
            throw;
    }
    sample.parseStatus = isNewer ? ParseStatus::NewerLayout : ParseStatus::Overlong;
    if (isNewer)
        sample.tail = {};
    return sample;
}

SampleLayout SampleLayout::of(ByteReader body, const EventAttr& attr) {
    const std::size_t size = body.left();
    body.skip(8 * attr.fields.countOf(Identifier, Ip, Tid, Time, Address, Id, StreamId, CpuNumber, Period), "sample");
    SampleLayout layout;
    SampleTail tail;
    bool isNewer = false;
    readTail(body, attr, tail, isNewer, [&](std::size_t SampleLayout::* place) { layout.*place = size - body.left(); });
    return layout;
}

// The flags are bit fields, which a big-endian compiler lays out from the top.
BranchRecord BranchRecord::read(ByteReader& branches) {
    BranchRecord record{ProcessAddress{branches.u64("branch source")}, ProcessAddress{branches.u64("branch target")}};
    const std::uint64_t flags = branches.u64("branch flags");
    const auto field = [&](unsigned first, unsigned width) {
        return (flags >> (branches.order() == std::endian::little ? first : 64 - first - width)) & ((1U << width) - 1);
    };
    record.isMispredicted = field(0, 1) != 0;
    record.isPredicted = field(1, 1) != 0;
    record.cycles = static_cast<std::uint16_t>(field(4, 16));
    return record;
}

// A group has its times before all values; a single counter has them after its value.
void readCounters(ByteReader counters, const EventAttr& attr, std::vector<CounterValue>& values) {
    const BitSet<ReadField> fields = attr.readFields;
    const auto next = [&](ReadField field) { return fields.has(field) ? counters.u64("counter") : 0; };
    const bool isGroup = fields.has(ReadField::Group);
    const std::uint64_t first = counters.u64("counter");
    CounterValue value{
        .total = first, .enabled = next(ReadField::TimeEnabled), .running = next(ReadField::TimeRunning)};
    for (std::uint64_t left = isGroup ? first : 1; left > 0; --left) {
        if (isGroup)
            value.total = counters.u64("counter value");
        value.id = next(ReadField::Id);
        next(ReadField::Lost);
        values.push_back(value);
    }
}

}  // namespace ember
