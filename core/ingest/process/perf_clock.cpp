#include "core/ingest/process/perf_clock.h"

#include <QScopeGuard>

#include <linux/perf_event.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace ember {

// Setting this thread's name to itself emits a COMM record, which ends in a timestamp.
std::optional<PerfClockReading> readPerfClock() {
    perf_event_attr attr{};
    attr.size = sizeof attr;
    attr.type = PERF_TYPE_SOFTWARE;
    attr.config = PERF_COUNT_SW_DUMMY;
    attr.sample_type = PERF_SAMPLE_TIME;
    attr.comm = attr.sample_id_all = attr.exclude_kernel = attr.exclude_hv = true;
    const File event(int(syscall(SYS_perf_event_open, &attr, 0, -1, -1, PERF_FLAG_FD_CLOEXEC)));
    const std::size_t pageSize = sysconf(_SC_PAGESIZE);
    void* const ring = mmap(nullptr, 2 * pageSize, PROT_READ, MAP_SHARED, event.descriptor(), 0);
    if (ring == MAP_FAILED)
        return std::nullopt;
    const auto unmap = qScopeGuard([&] { munmap(ring, 2 * pageSize); });

    std::array<char, 16> name{};
    prctl(PR_GET_NAME, name.data());
    prctl(PR_SET_NAME, name.data());
    const WallTime now = std::chrono::system_clock::now();
    const std::uint64_t end = static_cast<const perf_event_mmap_page*>(ring)->data_head;
    if (end < sizeof(Nanoseconds) || end > pageSize)
        return std::nullopt;
    const Bytes records(static_cast<const std::byte*>(ring) + pageSize, end);
    return PerfClockReading{now, ByteReader(records.last(sizeof(Nanoseconds))).u64("time")};
}

}  // namespace ember
