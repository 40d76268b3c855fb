// Side-band records: which tasks ran, and what was mapped where.
#pragma once

#include "core/base/file_stamp.h"
#include "core/base/ids.h"
#include "core/perfdata/record.h"

#include <string>

namespace ember {

struct MmapRecord {
    Pid pid = 0;  // -1 for the kernel
    ProcessAddress start{};
    std::uint64_t length = 0;
    std::uint64_t fileOffset = 0;  // for the kernel's image, the address of the symbol that ends `path`
    std::string buildId;           // in hex, if the record has one
    std::string path;
    bool isExecutable = true;
    Inode inode;                // if it has no build id
    bool isPrivate = false;     // as a loader maps code; false where the record does not say
    bool isShared = false;      // with other processes; likewise
    bool isArtJitCode = false;  // simpleperf made it up, for a method that Android's runtime compiled

    static MmapRecord read(const Record& record, std::endian order);
};

struct CommRecord {
    Pid pid = 0;
    Pid tid = 0;
    std::string name;
    bool isExec = false;
    // Our recorder puts it after the name's NUL, where other readers do not look: the mark, then each word with a NUL,
    // and `commandLineEnd`.
    std::vector<std::string> commandLine;
    static constexpr std::string_view commandLineMark = "EMBARGV";
    static constexpr char commandLineEnd = '\xff';

    static CommRecord read(const Record& record, std::endian order);
};

struct ForkRecord {
    Pid pid = 0;
    Pid parentPid = 0;
    Pid tid = 0;
    Pid parentTid = 0;
    bool isSynthesized = false;  // synthesized by perf, which also lists the process's mappings

    static ForkRecord read(const Record& record, std::endian order);
};

// Code that the kernel generated, such as a BPF program.
struct KernelSymbolRecord {
    ProcessAddress start{};
    std::uint32_t length = 0;
    bool isBpf = false;
    bool isRemoval = false;
    std::string name;

    static KernelSymbolRecord read(const Record& record, std::endian order);
};

struct DeferredChainRecord {
    std::uint64_t cookie = 0;
    ByteReader callChain;

    static DeferredChainRecord read(const Record& record, std::endian order);
};

// For Lost and LostSamples. Samples that a filter dropped on purpose are not lost.
std::uint64_t readLostCount(const Record& record, std::endian order);

}  // namespace ember
