#pragma once

#include "core/base/table.h"

#include <optional>
#include <string>
#include <tuple>

namespace ember {

struct EarlierName {
    Nanoseconds until = 0;  // on the samples' clock; the next name holds from this moment on
    std::string name;
};

// Tells processes apart: the source, the pid, and which of the programs that had this pid it is.
using ProcessKey = std::tuple<SourceId, Pid, std::uint32_t>;

// A thread, for as long as it runs one program: `exec` starts a new row.
// Samples without times cannot look up an earlier name, so for them a renaming starts a new row too.
struct Thread {
    Pid pid = 0;
    Pid tid = 0;
    std::string name;  // its last name; empty only in an input without threads
    SourceId source{};
    std::uint32_t program = 0;              // increases with each `exec`, and when the pid is reused
    std::optional<ThreadId> previous;       // the row that this one continues, which has a lower id
    std::vector<EarlierName> earlierNames;  // in time order
    bool is32Bit = false;                   // known only if system calls were recorded
    std::vector<std::string> commandLine;   // of its process; only our own recorder notes it
    std::string qualifier;                  // `parser.cpp`, which tells its process from others; set by Recording

    const std::string& nameAt(Nanoseconds time) const;
    ProcessKey process() const { return {source, pid, program}; }
};

// For each row, the first row of the same thread.
Table<ThreadId, ThreadId> firstRowsOf(const Table<ThreadId, Thread>& threads);

}  // namespace ember
