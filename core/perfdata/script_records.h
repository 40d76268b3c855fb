// How our recorder stores the frames of an interpreted program. In a call chain each is an address that no code can
// have, which holds a function's number and a line. A record before the first such chain describes the function. It is
// a FINISHED_ROUND record with a body, which perf ignores.
#pragma once

#include "core/base/ids.h"
#include "core/model/anomalies.h"
#include "core/perfdata/record.h"

#include <variant>

namespace ember {

struct ScriptLine {
    static constexpr unsigned bits = 24;  // of each
    static constexpr std::uint32_t limit = (1U << bits) - 1;
    static constexpr std::uint64_t mark = 0x5c21;

    std::uint32_t function = 0;
    std::uint32_t line = 0;

    static bool isAt(ProcessAddress address) { return raw(address) >> (2 * bits) == mark; }
    static ScriptLine at(std::uint64_t address) {
        return {std::uint32_t(address >> bits) & limit, std::uint32_t(address) & limit};
    }
    // A chain has one more, as for a return address.
    std::uint64_t address() const { return (((mark << bits) | function) << bits) | (line < limit ? line : 0); }
};

struct ScriptFunctionRecord {
    std::uint32_t number = 0;
    std::uint32_t firstLine = 0;
    std::string name;
    std::string file;
    std::string md5;  // of the file, in hex; empty unless it is known to be what ran
};

// The anomaly says why a Python's frames are missing.
using ScriptRecord = std::variant<ScriptFunctionRecord, Anomaly>;

bool isScriptRecord(const Record& record);
ScriptRecord readScriptRecord(const Record& record, std::endian order);
// The body, in this machine's byte order.
std::string encodeScriptRecord(const ScriptRecord& record);

}  // namespace ember
