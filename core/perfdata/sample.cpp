#include "core/perfdata/sample.h"

namespace ember {
namespace {

using enum SampleField;

ByteReader readCounters(ByteReader& body, BitSet<ReadField> fields) {
    const std::uint64_t timeWords = fields.countOf(ReadField::TimeEnabled, ReadField::TimeRunning);
    const std::uint64_t valueWords = 1 + fields.countOf(ReadField::Id, ReadField::Lost);
    if (!fields.has(ReadField::Group))
        return body.array(valueWords + timeWords, 8, "counter");
    const std::uint64_t count = body.u64("counter count");
    body.skip(8 * timeWords, "counter times");
    return body.array(count, 8 * valueWords, "counters");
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

// The order is the kernel's, which is not that of the bits.
void readTail(ByteReader& body, const EventAttr& attr, SampleTail& tail, bool& isNewer) {
    const BitSet<SampleField> fields = attr.fields;
    constexpr std::uint64_t knownAbiBits = 3;
    if (fields.has(Read))
        tail.counters = readCounters(body, attr.readFields);
    if (fields.has(CallChain))
        tail.callChain = body.array(body.u64("call chain length"), 8, "call chain");
    if (fields.has(Raw))
        tail.payload = body.take(body.u32("raw size"), "raw data");
    if (fields.has(BranchStack))
        tail.branches = readBranches(body, attr.branchOptions);
    if (fields.has(UserRegisters)) {
        const std::uint64_t abi = readRegisters(body, attr.userRegisters, tail.userRegisters);
        tail.abi = RegisterAbi(abi & knownAbiBits);
        isNewer |= abi > knownAbiBits;
    }
    if (fields.has(UserStack))
        readUserStack(body, tail);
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
        readTail(body, attr, sample.tail, isNewer);
        if (body.left() < 8)
            return sample;
    } catch (const ReadError&) {
        if (!isNewer)
            throw;
    }
    sample.soundness = isNewer ? Soundness::NewerLayout : Soundness::Overlong;
    if (isNewer)
        sample.tail = {};
    return sample;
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

CounterValue readCounter(ByteReader& counters, const EventAttr& attr) {
    const BitSet<ReadField> fields = attr.readFields;
    CounterValue counter{.total = counters.u64("counter value")};
    if (!fields.has(ReadField::Group))
        counters.skip(8 * fields.countOf(ReadField::TimeEnabled, ReadField::TimeRunning), "counter times");
    if (fields.has(ReadField::Id))
        counter.id = counters.u64("counter id");
    counters.skip(8 * fields.countOf(ReadField::Lost), "lost count");
    return counter;
}

}  // namespace ember
