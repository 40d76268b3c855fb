#include "core/perfdata/event_attr.h"

#include <QString>

namespace ember {
namespace {

constexpr std::size_t oldestAttrSize = 64;
constexpr std::size_t usedAttrSize = 112;

constexpr std::array hardwareNames{
    "cycles",        "instructions", "cache-references",        "cache-misses",           "branches",
    "branch-misses", "bus-cycles",   "stalled-cycles-frontend", "stalled-cycles-backend", "ref-cycles"};
constexpr std::array softwareNames{"cpu-clock",        "task-clock",   "page-faults",  "context-switches",
                                   "cpu-migrations",   "minor-faults", "major-faults", "alignment-faults",
                                   "emulation-faults", "dummy",        "bpf-output",   "cgroup-switches"};

// The flags are C bit fields, which a big-endian compiler lays out from the top of each byte.
std::uint64_t readBitFields(ByteReader& reader) {
    std::uint64_t bits = 0;
    for (unsigned first = 0; first < 64; first += 8) {
        const std::uint64_t byte = reader.u8("attr flags");
        for (unsigned bit = 0; bit < 8; ++bit)
            bits |= ((byte >> (reader.order() == std::endian::big ? 7 - bit : bit)) & 1U) << (first + bit);
    }
    return bits;
}

std::string cacheEventName(std::uint64_t config) {
    constexpr std::array caches{"L1-dcache", "L1-icache", "LLC", "dTLB", "iTLB", "branch", "node"};
    constexpr std::array accesses{"-loads", "-stores", "-prefetches"};
    constexpr std::array misses{"-load-misses", "-store-misses", "-prefetch-misses"};
    const std::uint64_t cache = config & 0xffU;
    const std::uint64_t operation = (config >> 8U) & 0xffU;
    const bool isMiss = ((config >> 16U) & 0xffU) != 0;
    if (cache >= caches.size() || operation >= accesses.size())
        return {};
    return std::string(caches.at(cache)) + (isMiss ? misses : accesses).at(operation);
}

std::string genericName(EventType type, std::uint64_t config) {
    const auto low = static_cast<std::uint32_t>(config);  // on hybrid CPUs the high half is the core type's PMU
    switch (type) {
    case EventType::Hardware:
        return low < hardwareNames.size() ? hardwareNames.at(low) : "";
    case EventType::Software:
        return config < softwareNames.size() ? softwareNames.at(config) : "";
    case EventType::Tracepoint:
        return "tracepoint:" + std::to_string(config);
    case EventType::Cache:
        return cacheEventName(config);
    case EventType::Raw:
        return 'r' + QString::number(config, 16).toStdString();
    case EventType::Breakpoint:
        return "breakpoint";
    }
    return {};
}

}  // namespace

EventAttr EventAttr::read(ByteReader reader) {
    reader.ahead(oldestAttrSize, "attr");
    std::array<std::byte, usedAttrSize> padded{};
    std::ranges::copy(reader.take(std::min(reader.left(), padded.size()), "attr"), padded.begin());
    reader = ByteReader(padded, reader.order());

    EventAttr attr;
    attr.type = EventType{reader.u32("attr type")};
    reader.skip(4, "attr size");
    attr.config = reader.u64("config");
    attr.periodOrFrequency = reader.u64("period");
    attr.fields = {reader.u64("sample_type")};
    attr.readFields = {reader.u64("read_format")};
    attr.flags = {readBitFields(reader)};
    reader.skip(4, "wake-up setting");
    attr.breakpointType = reader.u32("bp_type");
    attr.breakpointAddress = reader.u64("bp_addr");
    attr.breakpointLength = reader.u64("bp_len");
    attr.branchOptions = {reader.u64("branch_sample_type")};
    attr.userRegisters = reader.u64("sample_regs_user");
    attr.userStackSize = reader.u32("sample_stack_user");
    attr.clockId = reader.i32("clockid");
    attr.interruptRegisters = reader.u64("sample_regs_intr");
    reader.skip(4, "aux_watermark");
    attr.maxStack = reader.u16("sample_max_stack");
    return attr;
}

EventAttr EventAttr::readSized(ByteReader& reader) {
    const std::uint32_t size = reader.ahead(4, "attr type").u32("attr size");
    return read(reader.part(size == 0 ? oldestAttrSize : size, "attr"));
}

bool weighsNanoseconds(std::string_view name) {
    return name.starts_with("sched:sched_stat_") || name.starts_with(offCpuTotalName);
}

bool EventAttr::countsNanoseconds() const {
    return isClock() || weighsNanoseconds(name);
}

// Counter and timer interrupts arrive late. The kernel's other events are recorded where they happen.
bool EventAttr::hasSkid() const {
    if (type == EventType::Software)
        return isClock();
    return type != EventType::Tracepoint && type != EventType::Breakpoint && !flags.has(AttrFlag::ZeroSkid);
}

bool EventAttr::isDummy() const {
    return type == EventType::Software && genericName(type, config) == "dummy";
}

std::string EventAttr::displayName() const {
    if (!name.empty())
        return name;
    if (std::string generic = genericName(type, config); !generic.empty())
        return generic;
    return QStringLiteral("pmu%1/config=0x%2/").arg(static_cast<std::uint32_t>(type)).arg(config, 0, 16).toStdString();
}

}  // namespace ember
