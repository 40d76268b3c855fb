// What a recording says about a mapped file besides its build id, and whether a file on disk is still that file.
#pragma once

#include "core/base/file_stamp.h"
#include "core/base/ids.h"
#include "core/model/module.h"

#include <memory>
#include <vector>

namespace ember {

// An upper bound on when something happened, in wall-clock time.
struct TimeLimit {
    WallTime certain = WallTime::max();
    WallTime likely = WallTime::max();  // no later than `certain`
};

struct MappedFile {
    Inode inode;
    TimeLimit mappedBy;
    bool isSynthesized = false;  // perf synthesized the mapping from /proc, where it may be split
    // perf's build id table is keyed by path, and is filled when the recording ends.
    bool isIdListed = false;             // the module's id comes from that table
    bool isIdDoubtful = false;           // and may belong to another file
    std::vector<std::string> listedIds;  // if the table has several for the path
};

// Bounds on when a process ran, for deciding whether it wrote a perf map.
struct Lifetime {
    WallTime startedAfter = WallTime::min();
    bool isStartCertain = false;  // otherwise valid only if the machine has not rebooted since
    WallTime recordedBy = WallTime::max();
    bool hasEnded = false;                      // within the recording
    WallTime pidReusedAfter = WallTime::max();  // by another process
};

class ScriptFunctions;

// The first mapping of a module, which helps to find its file.
struct FirstMapping {
    Pid pid = 0;
    ProcessAddress start{};
    ProcessAddress end{};
    ModuleOffset offset{};
    MappedFile file;
    Lifetime process;                          // only for a perf map
    Path jitDump;                              // where it was found
    std::shared_ptr<ScriptFunctions> scripts;  // only for interpreted code

    // 32-bit and 64-bit programs have different vdsos, and only the 32-bit one lies below 4 GiB.
    bool isVdso32() const { return raw(start) <= UINT32_MAX; }
    // The vdso's file name in a recording's cache folder, and its path in perf's build id table.
    const char* vdsoFileName() const { return isVdso32() ? "vdso32" : "vdso64"; }
    const char* vdsoPath(std::string_view architecture) const {
        return isVdso32() && architecture.ends_with("64") ? "[vdso32]" : "[vdso]";
    }
};

// Whether a file still holds what was mapped, from best to worst.
enum class FileMatch : std::uint8_t {
    Same,
    Touched,  // only its ctime is later: it was linked or renamed, or overwritten and given an old mtime
    Doubtful,
    Other,
};

FileMatch compareToMapped(const FileStamp& file, const MappedFile& mapped);
// Given that `file` has the build id that perf listed when the recording ended: was that the mapped file's id?
FileMatch checkListedId(const Path& path, const FileStamp& file, const MappedFile& mapped, TimeLimit end);

// Without the ` (deleted)` that the kernel adds.
std::string_view withoutDeletedMark(std::string_view path);
bool isMemfd(std::string_view path);

}  // namespace ember
