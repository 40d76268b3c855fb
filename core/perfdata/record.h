#pragma once

#include "core/base/byte_reader.h"
#include "core/perfdata/wire_numbers.h"

namespace ember {

constexpr bool isKernelRecord(RecordType type) {
    return type >= RecordType::Mmap && type <= RecordType::DeferredCallChain;
}

constexpr bool isSimpleperfRecord(RecordType type) {
    return type == RecordType::SimpleperfKallsyms ||
           (type >= RecordType::SimpleperfSplit && type <= RecordType::SimpleperfDebug);
}

// Whether it is a known record type, even one that we ignore.
constexpr bool isKnown(RecordType type) {
    return isKernelRecord(type) || (type >= RecordType::Attr && type <= RecordType{86}) || isSimpleperfRecord(type);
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
