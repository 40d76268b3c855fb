#include "core/capture/host/kernel_probe.h"

#include "core/base/file.h"

#include <sched.h>
#include <sys/syscall.h>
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

}  // namespace ember
