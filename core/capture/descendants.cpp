#include "core/capture/descendants.h"

#include <QDir>
#include <QFile>

#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <map>

namespace ember {
namespace {

std::map<Pid, std::vector<Pid>> childrenByParent() {
    std::map<Pid, std::vector<Pid>> children;
    for (const QString& process : QDir("/proc").entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted)) {
        QFile stat("/proc/" + process + "/stat");
        if (!stat.open(QIODevice::ReadOnly))
            continue;
        // "pid (name) state parent …", where the name may hold anything.
        const QByteArray line = stat.readAll();
        const Pid parent = line.mid(line.lastIndexOf(')')).split(' ').value(2).toInt();
        children[parent].push_back(process.toInt());
    }
    return children;
}

}  // namespace

Descendants::Descendants(Pid ancestor, Extent extent) {
    auto children = childrenByParent();
    for (std::vector pending(ancestor > 0 ? 1 : 0, ancestor); !pending.empty();) {
        const Pid process = pending.back();
        pending.pop_back();
        std::ranges::copy(std::exchange(children[process], {}), std::back_inserter(pending));
        if (process == ancestor && extent == WithoutAncestor)
            continue;
        if (const auto descriptor = int(syscall(SYS_pidfd_open, process, 0)); descriptor >= 0)
            m_processes.emplace_back(descriptor);
    }
}

void Descendants::signal(int number) const {
    for (const File& process : m_processes)
        syscall(SYS_pidfd_send_signal, process.descriptor(), number, nullptr, 0);
}

bool Descendants::haveEnded() const {
    return std::ranges::all_of(m_processes, [](const File& process) {
        pollfd ended{.fd = process.descriptor(), .events = POLLIN};
        return poll(&ended, 1, 0) == 1;
    });
}

}  // namespace ember
