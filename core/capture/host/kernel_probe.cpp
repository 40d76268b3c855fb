#include "core/capture/host/kernel_probe.h"

#include "core/base/file.h"

#include <QFile>

#include <linux/magic.h>
#include <sched.h>
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

namespace ember {

bool canOpenEvent(const EventRequest& request) {
    perf_event_attr attr{};
    attr.size = sizeof attr;
    attr.type = request.type;
    attr.config = request.config;
    attr.sample_period = request.isSampled ? 1'000'000 : 0;
    attr.sample_type = request.hasBranchRecords ? PERF_SAMPLE_BRANCH_STACK : 0;
    attr.branch_sample_type = request.hasBranchRecords ? PERF_SAMPLE_BRANCH_ANY | PERF_SAMPLE_BRANCH_USER : 0;
    attr.disabled = true;
    attr.exclude_kernel = attr.exclude_hv = !request.includesKernel;
    const int process = request.isForWholeCpu ? -1 : 0;
    const int cpu = request.isForWholeCpu ? sched_getcpu() : -1;
    return File(int(syscall(SYS_perf_event_open, &attr, process, cpu, -1, PERF_FLAG_FD_CLOEXEC))).descriptor() >= 0;
}

TracefsMount findTracefs() {
    TracefsMount mount;
    for (const char* folder : {"/sys/kernel/tracing", "/sys/kernel/debug/tracing"}) {
        if (QFile(QString(folder) + "/available_events").open(QFile::ReadOnly))
            return {folder, Machine::Tracefs::Readable};
        if (struct statfs system{}; statfs(folder, &system) == 0 && system.f_type == TRACEFS_MAGIC)
            mount = {folder, Machine::Tracefs::Unreadable};
    }
    return mount;
}

}  // namespace ember
