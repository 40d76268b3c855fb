#pragma once

#include "core/ingest/load_options.h"
#include "core/model/recording.h"
#include "core/perfdata/sample.h"
#include "core/perfdata/side_records.h"

#include <QStringList>

#include <map>

namespace ember {

template <class... Bits>
constexpr std::uint64_t bitsOf(Bits... bits) {
    return ((std::uint64_t{1} << static_cast<unsigned>(bits)) | ...);
}

// Appends fields in one byte order.
struct WireWriter {
    std::endian order = std::endian::little;
    std::string bytes;

    WireWriter& number(std::uint64_t value, std::size_t size);
    WireWriter& u32(std::uint64_t value) { return number(value, 4); }
    WireWriter& u64(std::uint64_t value) { return number(value, 8); }
    WireWriter& words(const std::vector<std::uint64_t>& values);
    WireWriter& raw(std::string_view more);
    WireWriter& padded(std::string_view text);  // with a NUL, to a multiple of 8 bytes
};

struct TestEvent {
    static constexpr std::uint64_t usualFields = bitsOf(SampleField::Identifier, SampleField::Ip, SampleField::Tid,
                                                        SampleField::Time, SampleField::Period, SampleField::CallChain);

    std::string name = "cycles";
    std::uint64_t fields = usualFields;
    std::uint64_t flags = bitsOf(AttrFlag::SampleIdAll);
    EventType type = EventType::Hardware;
    std::uint64_t config = 0;
    std::uint64_t periodOrFrequency = 1;
    std::uint64_t branchOptions = 0;
    std::uint64_t userRegisters = 0;
    std::uint32_t attrSize = 128;
    std::uint64_t readFields = bitsOf(ReadField::Group, ReadField::Id);  // `TestSample::counters` suits only these
};

struct TestSample {
    std::uint64_t ip = 0;
    Nanoseconds time = 0;  // 0 is just after the record before
    Pid pid = 100;
    Pid tid = 0;  // 0 is the pid
    std::uint32_t event = 0;
    std::uint32_t cpu = 0;
    Weight period = 1;
    CpuMode mode = CpuMode::User;
    std::vector<std::uint64_t> counters;  // a running total for each event
    std::vector<std::uint64_t> chain;
    std::vector<std::uint64_t> calls;                    // the sources of the branch stack
    std::vector<std::array<std::uint64_t, 3>> branches;  // after those: from, to and flags
    RegisterAbi abi = RegisterAbi::Bits64;
    std::vector<std::uint64_t> registers;
    std::string stack;
    std::size_t unusedStack = 0;  // bytes of the copy beyond the valid ones
    std::string tail;             // fields that we do not know
};

struct TestMapping {
    std::string path;
    std::uint64_t start = 0;
    std::uint64_t length = 0x1000;
    std::uint64_t offset = 0;
    Nanoseconds time = 0;
    Pid pid = 100;
    std::string buildId;  // in hex
};

// Writes a synthetic perf.data. Events come first; without any, there is one of the usual kind.
// A file that does not exist makes frames that are easy to expect:
//
//     PerfDataBuilder().map({"/a", 0x1000}).sample({.ip = 0x1010}).file()      folds to      :100;[a+0x10] 1
class PerfDataBuilder {
public:
    explicit PerfDataBuilder(std::endian order = std::endian::little) : m_order(order) {}

    PerfDataBuilder& event(TestEvent event);
    PerfDataBuilder& machine(std::string_view host, std::string_view kernelRelease, std::string_view architecture);
    PerfDataBuilder& feature(unsigned number, std::string content);

    PerfDataBuilder& sample(const TestSample& sample);
    PerfDataBuilder& map(const TestMapping& mapping);
    PerfDataBuilder& name(Pid pid, Pid tid, std::string_view name, bool isExec = false);
    PerfDataBuilder& fork(const ForkRecord& fork);
    PerfDataBuilder& round() { return record(RecordType::FinishedRound, 0, ""); }
    // `kernelRecord` adds the trailer. Time 0 stays 0 here, as in the records that perf synthesizes.
    PerfDataBuilder& kernelRecord(RecordType type, std::uint16_t misc, std::string body, Nanoseconds time,
                                  Pid tid = 100);
    PerfDataBuilder& record(RecordType type, std::uint16_t misc, std::string_view body);
    PerfDataBuilder& raw(std::string_view bytes);

    WireWriter writer() const { return {m_order}; }
    Nanoseconds nextTime() { return ++m_time; }
    std::string takeRecords() { return std::exchange(m_records, {}); }
    std::string file();
    std::string pipe();

private:
    const TestEvent& eventAt(std::size_t index);
    std::string attrOf(const TestEvent& event) const;
    std::string textOf(std::string_view text) const;
    std::map<unsigned, std::string> features();

    std::endian m_order;
    std::vector<TestEvent> m_events;
    std::map<unsigned, std::string> m_features;
    std::string m_records;
    Nanoseconds m_time = 1000;
};

void writeFile(const Path& path, std::string_view bytes);
Recording loadFile(const Path& path, const LoadOptions& options = {});
Recording loadBytes(std::string_view bytes, const LoadOptions& options = {});

// An event's folded stacks, sorted.
QStringList foldedOf(const Recording& recording, EventId event = {});

}  // namespace ember
