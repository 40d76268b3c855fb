// What a recording says about a mapped file besides its build id, and whether a file on disk is still that file.
#pragma once

#include "core/base/file_stamp.h"
#include "core/base/ids.h"

#include <vector>

namespace ember {

// The latest that something can have happened, by the wall clock.
struct TimeLimit {
    WallTime certain = WallTime::max();
    WallTime likely = WallTime::max();  // no later than `certain`
};

struct MappedFile {
    Inode inode;
    TimeLimit mappedBy;
    bool wasAlreadyMapped = false;  // perf read the mapping from /proc, where it may be in pieces
    // perf's table lists build ids by path, and reads them when the recording ends.
    bool isIdListed = false;             // the module's id is from there
    bool isIdDoubtful = false;           // and may be another file's
    std::vector<std::string> listedIds;  // where it has several for the path
};

// Bounds on when a process ran, for deciding whether it wrote a perf map.
struct Lifetime {
    WallTime startedAfter = WallTime::min();
    bool isStartCertain = false;  // otherwise it holds only if the machine has not been restarted since
    WallTime recordedBy = WallTime::max();
    bool hasEnded = false;                      // within the recording
    WallTime pidReusedAfter = WallTime::max();  // by another process
};

// The first mapping of a module, which helps to find its file.
struct FirstMapping {
    Pid pid = 0;
    ProcessAddress start{};
    ProcessAddress end{};
    ModuleOffset offset{};
    MappedFile file;
    Lifetime process;  // only for a perf map
    Path jitDump;      // where it was found

    // Programs of each word size have their own vdso, and only a 32-bit one's lies below 4 GiB.
    bool isVdso32() const { return raw(start) <= UINT32_MAX; }
    // The vdso's name among a recording's kept files, and its path in perf's table of build ids.
    const char* vdsoFileName() const { return isVdso32() ? "vdso32" : "vdso64"; }
    const char* vdsoPath(std::string_view architecture) const {
        return isVdso32() && architecture.ends_with("64") ? "[vdso32]" : "[vdso]";
    }
};

// Whether a file still holds what was mapped, from best to worst.
enum class Sameness : std::uint8_t {
    Same,
    Touched,  // only its ctime is later: it was linked or renamed, or overwritten and given an old mtime
    Doubtful,
    Other,
};

Sameness compareToMapped(const FileStamp& file, const MappedFile& mapped);
// Given that `file` has the build id that perf listed when the recording ended: was that the mapped file's id?
Sameness judgeListedId(const Path& path, const FileStamp& file, const MappedFile& mapped, TimeLimit end);

// In the distribution's folders, where files are replaced but never overwritten, and containers often have the same.
bool isPackaged(const Path& path);
// Without the ` (deleted)` that the kernel adds.
std::string_view withoutDeletedMark(std::string_view path);
bool isMemfd(std::string_view path);

}  // namespace ember
