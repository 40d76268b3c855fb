// The numbers of the `perf.data` format that both reading and recording need.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ember {

constexpr std::uint64_t perfDataMagic = 0x32454c4946524550;  // "PERFILE2" on a little-endian machine
constexpr std::size_t pipeHeaderSize = 16;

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
    SimpleperfKallsyms = 32769,
    SimpleperfSplit = 32772,
    SimpleperfSplitEnd = 32773,
    SimpleperfEventIds = 32774,
    SimpleperfTracingData = 32777,
    SimpleperfDebug = 32778,
};

// The sections that describe a recording.
enum class Feature : std::uint64_t {
    TracingData = 1,
    BuildIds = 2,
    Host = 3,
    KernelRelease = 4,
    PerfVersion = 5,
    Machine = 6,
    CpuCount = 7,
    CpuModel = 8,
    TotalMemory = 10,
    CommandLine = 11,
    EventNames = 12,
    Groups = 17,
    SampleTimes = 21,
    Compression = 27,
    ClockData = 29,
    LastKnown = 35,  // 32 to 35 are CPU domains, ELF machine, cache line size and memory ranges
    SimpleperfFiles = 128,
    SimpleperfMetaInfo = 129,
    SimpleperfFiles2 = 132,
    SimpleperfBranchLists = 133,
    SimpleperfInitialRecords = 134,
};

}  // namespace ember
