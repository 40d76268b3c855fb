#pragma once

#include "core/symbols/mapped_file.h"
#include "core/symbols/module_names.h"
#include "core/symbols/search_paths.h"

#include <map>

namespace ember {

// For each size that a growing map was seen to have, the last time at which it had it, on the monotonic clock.
using MapGrowth = std::map<std::uint64_t, Nanoseconds>;

struct TimedMapEntry {
    Nanoseconds after = 0;
    ProcessAddress start{};
    std::uint64_t size = 0;
    std::string name;
};

// The file of `START SIZE name` lines that a runtime wrote to /tmp/perf-PID.map. Only its name ties it to a process,
// and pids are reused, so its mtime is checked against the process's lifetime.
struct PerfMap {
    std::optional<File> file;
    // Mismatched if only another process's was found; Changed if this one may be another's.
    SymbolStatus status = SymbolStatus::Missing;

    static Path pathOf(Pid pid) { return "/tmp/perf-" + std::to_string(pid) + ".map"; }
    // That of the first name that a runtime knows.
    static SourceLanguage languageOf(const File& file);
    static PerfMap find(const Path& recorded, Pid pid, const SearchPaths& paths, const Lifetime& process);

    // The recorder's copy of a map has comments with times, which tell apart the functions that had one address.
    static std::string withTimes(std::string_view text, const MapGrowth& growth);
    static std::vector<TimedMapEntry> timedEntriesOf(const File& file);  // none of any other map

    // Gives every offset a frame.
    void name(ModuleNames& names) const;
};

}  // namespace ember
