#include "core/capture/host/descendants.h"

#include "core/symbols/live_process.h"

#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

namespace ember {

Descendants::Descendants(Pid ancestor, Extent extent) {
    auto children = childrenByParent();
    for (std::vector pending(ancestor > 0 ? 1 : 0, ancestor); !pending.empty();) {
        const Pid process = pending.back();
        pending.pop_back();
        std::ranges::copy(std::exchange(children[process], {}), std::back_inserter(pending));
        if (process == ancestor && extent == WithoutAncestor)
            continue;
        if (const auto descriptor = int(syscall(SYS_pidfd_open, process, 0)); descriptor >= 0)
            m_processes.push_back({process, File(descriptor)});
    }
}

void Descendants::signal(int number, Pid spared) const {
    for (const Process& process : m_processes) {
        if (process.pid != spared)
            syscall(SYS_pidfd_send_signal, process.handle.descriptor(), number, nullptr, 0);
    }
}

QStringList Descendants::names() const {
    QStringList names;
    for (const Process& process : m_processes) {
        if (const QByteArray name = readProcFile(process.pid, "comm"); !name.isEmpty() && !process.hasEnded())
            names << QString("%1 (%2)").arg(name.trimmed(), QString::number(process.pid));
    }
    return names;
}

bool Descendants::haveEnded() const {
    return std::ranges::all_of(m_processes, &Process::hasEnded);
}

bool Descendants::Process::hasEnded() const {
    pollfd ended{.fd = handle.descriptor(), .events = POLLIN};
    return poll(&ended, 1, 0) == 1;
}

}  // namespace ember
