#pragma once

#include "core/symbols/search_paths.h"

#include <vector>

namespace ember {

// A JIT_CODE_LOAD or JIT_CODE_MOVE record.
struct JitCode {
    Nanoseconds time = 0;
    ProcessAddress start{};
    std::uint64_t size = 0;
    ModuleOffset offset{};  // of its bytes in the jitdump file
    std::string name;
};

// Bounds on the monotonic clock. A dump wholly outside them is from another run with the same pid, as in a container.
struct JitTimes {
    Nanoseconds from = 0;
    Nanoseconds until = UINT64_MAX;
};

struct JitDump {
    std::uint32_t machine = 0;  // as in ELF
    bool hasMonotonicTimes = false;
    std::vector<JitCode> code;

    // Whether this is the path of a jitdump file, which a runtime maps just so that perf records it.
    static bool isNamedLikeOne(std::string_view path);
    // Reads up to the first incomplete record; the runtime may still be writing.
    static JitDump read(const File& file);
    // The first of the candidates with code from the time of the process, and its path.
    static std::pair<JitDump, Path> readFirst(const std::vector<JitFile>& candidates, JitTimes times);
};

}  // namespace ember
