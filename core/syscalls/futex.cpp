#include "core/syscalls/futex.h"

#include <linux/futex.h>

namespace ember {

std::optional<FutexRequest> futexRequestOf(const SystemCall& call) {
    constexpr std::uint64_t commandBits = 0x7f;
    constexpr std::uint64_t lockPi2 = 13;  // older headers lack it
    if (!call.arguments || !call.name.starts_with("futex"))
        return std::nullopt;
    const ProcessAddress address{call.arguments->front()};
    if (call.name == "futex_wait" || call.name == "futex_wake")
        return FutexRequest{address, call.name == "futex_wait", call.name == "futex_wake"};
    if (call.name != "futex" && !call.name.starts_with("futex_time"))
        return std::nullopt;

    switch (call.arguments->back() & commandBits) {
    case FUTEX_WAIT:
    case FUTEX_WAIT_BITSET:
    case FUTEX_WAIT_REQUEUE_PI:
    case FUTEX_LOCK_PI:
    case lockPi2:
        return FutexRequest{.address = address, .isWait = true};
    case FUTEX_WAKE:
    case FUTEX_WAKE_BITSET:
    case FUTEX_WAKE_OP:
    case FUTEX_REQUEUE:
    case FUTEX_CMP_REQUEUE:
    case FUTEX_CMP_REQUEUE_PI:
        return FutexRequest{.address = address, .countsWoken = true};
    case FUTEX_UNLOCK_PI:
        return FutexRequest{.address = address};
    default:
        return std::nullopt;
    }
}

}  // namespace ember
