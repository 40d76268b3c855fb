#include "core/rings/kernel_access.h"

#include <fcntl.h>
#include <linux/mount.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace ember {
namespace {

Descriptor openBelow(int folder, const std::string& path) {
    return Descriptor(openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

// A mount that is attached nowhere changes nothing for the rest of the system.
Descriptor mountTracefsPrivately() {
    const Descriptor context(int(syscall(SYS_fsopen, "tracefs", FSOPEN_CLOEXEC)));
    syscall(SYS_fsconfig, context.descriptor(), FSCONFIG_CMD_CREATE, nullptr, nullptr, 0);
    return Descriptor(int(syscall(SYS_fsmount, context.descriptor(), FSMOUNT_CLOEXEC, 0)));
}

}  // namespace

Descriptor KernelAccess::openEvent(const perf_event_attr& attr, EventPlace place) {
    const bool isOfCgroup = place.cgroup >= 0;
    const unsigned long flags = PERF_FLAG_FD_CLOEXEC | (isOfCgroup ? PERF_FLAG_PID_CGROUP : 0);
    perf_event_attr copy = attr;  // the kernel may write its own size into it
    return Descriptor(int(
        syscall(SYS_perf_event_open, &copy, isOfCgroup ? place.cgroup : place.task, place.cpu, place.leader, flags)));
}

Descriptor KernelAccess::openFile(const std::string& path) {
    Descriptor file = openBelow(AT_FDCWD, path);
    if (file.isOpen() || errno != ENOENT || !path.starts_with(tracefsFolder))
        return file;
    const std::string name = path.substr(tracefsFolder.size());
    if (Descriptor older = openBelow(AT_FDCWD, "/sys/kernel/debug/tracing/" + name); older.isOpen())
        return older;
    const Descriptor tracefs = mountTracefsPrivately();
    errno = ENOENT;
    return tracefs.isOpen() ? openBelow(tracefs.descriptor(), name) : Descriptor();
}

std::string KernelAccess::readFile(const std::string& path, std::size_t limit) {
    const Descriptor file = openFile(path);
    std::string text;
    std::array<char, 16'384> piece{};
    for (ssize_t count = 1; file.isOpen() && count > 0 && text.size() < limit;) {
        count = read(file.descriptor(), piece.data(), std::min(piece.size(), limit - text.size()));
        text.append(piece.data(), std::max<ssize_t>(count, 0));
    }
    return text;
}

}  // namespace ember
