#pragma once

#include "core/symbols/mapped_file.h"
#include "core/symbols/module_names.h"
#include "core/symbols/search_paths.h"

namespace ember {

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

    // The start and size of the code of each line after the first one for that code; of all lines if there is none.
    std::vector<std::pair<ProcessAddress, std::uint64_t>> rangesAfter(ProcessAddress start, std::uint64_t size) const;
    // Gives every offset a frame.
    void name(ModuleNames& names) const;
};

}  // namespace ember
