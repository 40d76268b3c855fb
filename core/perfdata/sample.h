#pragma once

#include "core/base/ids.h"
#include "core/perfdata/event_attr.h"

namespace ember {

// The leading fields of a sample, which are enough to find its thread and time.
struct SampleHead {
    ProcessAddress ip{};
    Pid pid = -1;
    Pid tid = -1;
    Nanoseconds time = 0;

    static SampleHead read(ByteReader& body, const EventAttr& attr) {
        using enum SampleField;
        SampleHead head;
        body.skip(8 * attr.fields.countOf(Identifier), "identifier");
        if (attr.fields.has(Ip))
            head.ip = ProcessAddress{body.u64("ip")};
        if (attr.fields.has(Tid)) {
            head.pid = body.i32("pid");
            head.tid = body.i32("tid");
        }
        if (attr.fields.has(Time))
            head.time = body.u64("time");
        return head;
    }
};

enum class RegisterAbi : std::uint8_t { None, Bits32, Bits64 };

// A sample's variable-size fields. The readers and spans point into the record; a missing field is empty.
struct SampleTail {
    ByteReader counters;   // for readCounters
    ByteReader callChain;  // 64-bit addresses and markers, innermost first
    Bytes payload;         // a tracepoint's fields
    ByteReader branches;   // for BranchRecord::read, newest first
    RegisterAbi abi = RegisterAbi::None;
    ByteReader userRegisters;  // one word for each bit of the attr's mask
    Bytes userStack;           // from the stack pointer up
    bool stackFillsCopy = false;
};

struct Sample {
    enum class ParseStatus : std::uint8_t {
        Exact,
        Overlong,    // bytes are left over, so the record's size is damaged
        NewerLayout  // it has fields that we do not know, so the tail is left empty
    };

    SampleHead head;
    std::uint32_t cpu = 0;
    std::uint64_t period = 0;
    SampleTail tail;
    ParseStatus parseStatus = ParseStatus::Exact;

    static Sample read(ByteReader body, const EventAttr& attr);
};

// Where the stack's fields lie in the body of a sample, as offsets. A missing field has no bytes.
struct SampleLayout {
    std::size_t chain = 0;  // its length comes first
    std::size_t afterChain = 0;
    std::size_t registers = 0;
    std::size_t stack = 0;  // the copy's size, the copy, and the size of its valid part
    std::size_t afterStack = 0;

    static SampleLayout of(ByteReader body, const EventAttr& attr);
};

// A counter's running total.
struct CounterValue {
    std::uint64_t id = 0;
    std::uint64_t total = 0;
    Nanoseconds enabled = 0;  // 0 if these two were not recorded
    Nanoseconds running = 0;  // less than `enabled` if it was multiplexed
};

// Appends the values of one counter or of a group, as a sample or a Read record has them.
void readCounters(ByteReader counters, const EventAttr& attr, std::vector<CounterValue>& values);

struct BranchRecord {
    static constexpr std::size_t size = 24;

    ProcessAddress from{};
    ProcessAddress to{};
    bool isMispredicted = false;
    bool isPredicted = false;  // neither is set where the CPU does not tell
    std::uint16_t cycles = 0;

    static BranchRecord read(ByteReader& branches);
};

// The PERF_CONTEXT values of a call chain. A value from `First` up says whose addresses follow.
enum class CallChainContext : std::uint64_t {
    Hypervisor = -32ULL,
    Kernel = -128ULL,
    User = -512ULL,
    UserDeferred = -640ULL,  // a cookie follows, which pairs it with a later record of the addresses
    Guest = -2048ULL,
    GuestKernel = -2176ULL,
    GuestUser = -2560ULL,
    First = -4095ULL,
};

}  // namespace ember
