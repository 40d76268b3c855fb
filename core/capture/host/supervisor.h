// A process of ours that stands between us and a child. It adopts the child's orphans, so it knows all that was
// launched, and it outlives us, so it can end all of that even if we are killed outright.
// It is this same executable, started again; `SupervisedProcess` is its only user.
#pragma once

#include <QStringList>

#include <chrono>

namespace ember {

// From SIGTERM to SIGKILL.
constexpr std::chrono::seconds timeToEnd{2};

// How the child is stopped. Its descendants get SIGTERM, and after `timeToEnd` SIGKILL.
struct StopPolicy {
    int signal = 0;
    bool isNeverKilled = false;  // it has a file to finish
};

// Each is one byte on the socket. Closing the socket means Stop.
enum class SupervisorCommand : char {
    Stop = 's',
    Kill = 'k',     // Stop, with no grace period
    Release = 'r',  // exit, and leave alone what still runs
};

// The supervisor writes two ints to `socket`: the child's pid, and once that has ended its wait status.
QStringList supervisorCommandLine(int socket, StopPolicy policy, const QStringList& child);

}  // namespace ember
