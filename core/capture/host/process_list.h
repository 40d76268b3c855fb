#pragma once

#include "core/base/ids.h"
#include "core/capture/host/host.h"

#include <vector>

namespace ember {

// A process, or one of its threads.
struct RunningTask {
    Pid id = 0;
    QString name;
    QString commandLine;  // truncated; empty for threads and kernel threads
    QString user;
    double busyCpus = 0;  // over a third of a second
};

// The host's processes, or the threads of one, busiest first. Throws an Error if it cannot be reached.
std::vector<RunningTask> listTasks(const Host& host, std::optional<Pid> process, const Progress& progress);

}  // namespace ember
