#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"

#include <QStringList>

#include <vector>

namespace ember {

// A snapshot of a process's descendants. Each is held by a pidfd, so that a signal sent later cannot reach a
// process that has reused the pid. A process group would not do: a program that reads the terminal must stay in
// ours.
class Descendants {
public:
    enum Extent : std::uint8_t { WithoutAncestor, WithAncestor };

    Descendants() = default;
    explicit Descendants(Pid ancestor, Extent extent = WithoutAncestor);  // empty for pid 0

    void signal(int number, Pid spared = 0) const;
    QStringList names() const;  // of those that still run, each as "name (pid)"
    bool haveEnded() const;

private:
    struct Process {
        Pid pid = 0;
        File handle;

        bool hasEnded() const;
    };

    std::vector<Process> m_processes;
};

}  // namespace ember
