#pragma once

#include "core/base/descriptor.h"

#include <linux/perf_event.h>

#include <string>
#include <string_view>
#include <system_error>

namespace ember {

constexpr std::string_view tracefsFolder = "/sys/kernel/tracing/";

// Why a recording could not start.
class KernelError : public std::system_error {
public:
    enum class Step : std::uint8_t { ReachHelper, FindTracepoint, FindCgroup, FindCpu, OpenEvent, MapRing };

    KernelError(Step failed, int number, std::string what = {})
        : std::system_error(number, std::generic_category()), step(failed), subject(std::move(what)) {}

    Step step;
    std::string subject;  // the event, cgroup or CPU, as the user named it
};

// The arguments of perf_event_open besides the attr.
struct EventPlace {
    int task = -1;
    int cpu = -1;
    int cgroup = -1;  // a descriptor, like `leader`
    int leader = -1;
};

// All that recording does for which it may need more rights than the user has. This class has the process's own.
// On failure the descriptors are not open, and errno says why. Any thread may call it.
class KernelAccess {
public:
    KernelAccess() = default;
    KernelAccess(const KernelAccess&) = delete;
    KernelAccess& operator=(const KernelAccess&) = delete;
    virtual ~KernelAccess() = default;

    virtual Descriptor openEvent(const perf_event_attr& attr, EventPlace place);
    // For reading. A file of `tracefsFolder` is found wherever tracefs is mounted, and by root even if it is not.
    virtual Descriptor openFile(const std::string& path);
    // Has an event's ring allocated on another account than the user's locked memory, if there is one.
    virtual void payForRing(int /*event*/, std::size_t /*mappedSize*/) {}

    // Empty if it cannot be read.
    std::string readFile(const std::string& path, std::size_t limit = SIZE_MAX);
};

}  // namespace ember
