#pragma once

#include "core/base/byte_reader.h"
#include "core/perfdata/unwound_chain.h"

#include <string>
#include <vector>

namespace ember {

// The enumerators of these four are bit numbers.
enum class SampleField : std::uint8_t {
    Ip,
    Tid,
    Time,
    Address,
    Read,
    CallChain,
    Id,
    CpuNumber,
    Period,
    StreamId,
    Raw,
    BranchStack,
    UserRegisters,
    UserStack,
    Latency,
    DataSource,
    Identifier,
    Transaction,
    InterruptRegisters,
    PhysicalAddress,
    Aux,
    Cgroup,
    DataPageSize,
    CodePageSize,
    LatencyStruct,
    FirstUnknown
};
enum class ReadField : std::uint8_t { TimeEnabled, TimeRunning, Id, Group, Lost };
enum class BranchOption : std::uint8_t { CallStack = 11, HardwareIndex = 17, Counters = 19 };
enum class AttrFlag : std::uint8_t {
    Inherit = 1,
    ExcludeUser = 4,
    ExcludeKernel = 5,
    Frequency = 10,
    ZeroSkid = 16,  // the upper bit of precise_ip
    SampleIdAll = 18,
    UseClockId = 25,
    ContextSwitch = 26,
    WriteBackward = 27
};

template <class Bit>
struct BitSet {
    std::uint64_t bits = 0;

    bool has(Bit bit) const { return ((bits >> static_cast<unsigned>(bit)) & 1U) != 0; }
    template <class... Bits>
    std::uint64_t countOf(Bits... wanted) const {
        return (std::uint64_t{has(wanted)} + ...);
    }
};

enum class EventType : std::uint32_t { Hardware, Software, Tracepoint, Cache, Raw, Breakpoint };

// What wrote an event's call chains. simpleperf moves each return address back into its call instruction, and may have
// unwound the user frames from a stack copy that it did not keep.
enum class ChainOrigin : std::uint8_t { Kernel, Simpleperf, SimpleperfUnwinder };

// The event of `perf record --off-cpu`, whose samples have fake times near 2^64.
constexpr std::string_view offCpuTotalName = "offcpu-time";
// Whether this event, though not a clock, has periods in nanoseconds.
bool weighsNanoseconds(std::string_view name);

// The parts of perf_event_attr that reading needs, with the event's ids and name from the file.
struct EventAttr {
    EventType type{};
    std::uint64_t config = 0;
    std::uint64_t periodOrFrequency = 0;
    BitSet<SampleField> fields;
    BitSet<ReadField> readFields;
    BitSet<AttrFlag> flags;
    std::uint32_t breakpointType = 0;  // HW_BREAKPOINT_R, _W or _X
    std::uint64_t breakpointAddress = 0;
    std::uint64_t breakpointLength = 0;  // in bytes
    BitSet<BranchOption> branchOptions;
    std::uint64_t userRegisters = 0;
    std::uint64_t interruptRegisters = 0;
    std::uint32_t userStackSize = 0;
    std::int32_t clockId = 0;
    std::uint16_t maxStack = 0;  // 0 for the system's default
    ChainOrigin chainOrigin{};

    std::vector<std::uint64_t> ids;  // one for each CPU or thread on which the event was opened
    std::string name;                // empty if the file has none

    // Takes the whole of `reader`. An old, shorter attr lacks the later fields; those of a newer one are ignored.
    static EventAttr read(ByteReader reader);
    // Reads as many bytes as the attr's `size` field says.
    static EventAttr readSized(ByteReader& reader);

    bool isClock() const { return type == EventType::Software && config <= 1; }
    bool isOffCpuTotal() const { return name.starts_with(offCpuTotalName); }
    // Since perf 6.16, such a sample has its thread, weight and stack in its raw data.
    bool hasOffCpuPayload() const {
        return type == EventType::Software && fields.has(SampleField::Raw) && isOffCpuTotal();
    }
    bool hasStackCopies() const {
        return fields.has(SampleField::UserRegisters) && fields.has(SampleField::UserStack) && !wasUnwoundOnDevice();
    }
    bool wasUnwoundOnDevice() const { return chainOrigin == ChainOrigin::SimpleperfUnwinder; }
    // See unwound_chain.h.
    bool hasUnwoundChains() const { return maxStack == unwoundChainMark && userStackSize > 0 && !hasStackCopies(); }
    bool isDataBreakpoint() const { return type == EventType::Breakpoint && (breakpointType & 3U) != 0; }
    // A breakpoint on code is not about data, and a tracepoint's address is 0.
    bool hasDataAddresses() const {
        return type == EventType::Breakpoint ? isDataBreakpoint()
                                             : fields.has(SampleField::Address) && type != EventType::Tracepoint;
    }
    bool countsNanoseconds() const;
    bool hasSkid() const;
    bool isDummy() const;  // it only carries side-band records
    // `name`, or else one made from type and config.
    std::string displayName() const;
};

}  // namespace ember
