// What /proc tells of a process that may still be running.
#pragma once

#include "core/base/file_stamp.h"
#include "core/base/proc_files.h"

#include <QList>

#include <map>
#include <vector>

namespace ember {

// Cheap, but it can miss children while others end, and not every kernel offers it.
QList<Pid> childrenOfProcess(Pid pid);
// Exact, since it reads every process of the machine.
std::map<Pid, std::vector<Pid>> childrenByParent();
// A process's pid in its own namespace, if it is in a container.
std::optional<Pid> innerPidOf(Pid pid);
std::optional<WallTime> startTimeOf(Pid pid);
// The /proc/PID/map_files link for a mapping, which only root may follow.
Path mapFileOf(Pid pid, ProcessAddress start, ProcessAddress end);
// The paths that may lead to the file behind a mapping, even a deleted one, a memfd or one in a container. Unchecked.
std::vector<Path> pathsToMappedFile(Pid pid, ProcessAddress start, ProcessAddress end, std::string_view recorded);

}  // namespace ember
