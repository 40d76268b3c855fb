#include "core/ingest/process/program_width.h"

#include "core/syscalls/system_calls.h"

namespace ember {
namespace {

// The kernel maps a page of its own, such as the vdso, near the top of every address space. A single mapping is a
// static program without one, and proves nothing.
bool endsWithin32Bits(const AddressSpace& space) {
    constexpr ProcessAddress limit{std::uint64_t{1} << 32U};
    const std::optional<Mapping> highest = space.findAtOrBelow(ProcessAddress{UINT64_MAX});
    return highest && highest->end <= limit && raw(highest->start) > 0 &&
           space.findAtOrBelow(ProcessAddress{raw(highest->start) - 1});
}

}  // namespace

void mark32BitThreads(Measurements& measurements, const ProcessTracker& processes) {
    if (const CallCoverage coverage = coverageOf(Trace(measurements)); !coverage.hasEntries && !coverage.hasExits)
        return;
    // By its last sample, a program has all its mappings.
    Table<ThreadId, Nanoseconds> lastSeen(measurements.threads.size());
    for (const Event& event : measurements.events) {
        const SampleTable& samples = event.samples;
        for (std::size_t row = 0; row < samples.time.size(); ++row)
            lastSeen[samples.thread[row]] = std::max(lastSeen[samples.thread[row]], samples.time[row]);
    }
    for (const ThreadId id : lastSeen.ids()) {
        Thread& thread = measurements.threads[id];
        thread.is32Bit =
            lastSeen[id] > 0 && thread.pid > 0 && endsWithin32Bits(processes.imageAt(lastSeen[id], thread.pid)->mapped);
    }
}

}  // namespace ember
