#pragma once

#include "core/base/byte_reader.h"

namespace ember {

// The PERF_RECORD types that we read. The kernel writes those below 64, perf the others.
enum class RecordType : std::uint32_t {
    Mmap = 1,
    Lost = 2,
    Comm = 3,
    Exit = 4,
    Throttle = 5,
    Fork = 7,
    Read = 8,
    Sample = 9,
    Mmap2 = 10,
    LostSamples = 13,
    Switch = 14,
    SwitchCpuWide = 15,
    KernelSymbol = 17,
    DeferredCallChain = 22,
    Attr = 64,
    EventType = 65,
    TracingData = 66,
    BuildId = 67,
    FinishedRound = 68,
    HardwareTrace = 71,
    EventUpdate = 78,
    Feature = 80,
    Compressed = 81,
    Compressed2 = 83,
};

constexpr bool isKernelRecord(RecordType type) {
    return type >= RecordType::Mmap && type <= RecordType::DeferredCallChain;
}

// Whether it is a known record type, even one that we ignore.
constexpr bool isKnown(RecordType type) {
    return isKernelRecord(type) || (type >= RecordType::Attr && type <= RecordType{86});
}

enum class CpuMode : std::uint8_t { Unknown, Kernel, User, Hypervisor, GuestKernel, GuestUser };

struct RecordHeader {
    static constexpr std::size_t wireSize = 8;

    RecordType type{};
    std::uint16_t misc = 0;
    std::uint16_t size = 0;  // header included

    static RecordHeader read(ByteReader& reader) {
        return {RecordType{reader.u32("record type")}, reader.u16("record flags"), reader.u16("record size")};
    }
};

struct Record {
    RecordType type{};
    std::uint16_t misc = 0;
    Bytes body;

    CpuMode cpuMode() const { return CpuMode(misc & 7U); }
    bool hasMiscBit(unsigned bit) const { return ((misc >> bit) & 1U) != 0; }
};

}  // namespace ember
