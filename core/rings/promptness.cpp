#include "core/rings/promptness.h"

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>

namespace ember {

bool askToRunPromptly() {
    constexpr int highestPriority = -20;
    const bool isRaised = setpriority(PRIO_PROCESS, gettid(), highestPriority) == 0;
    struct {
        std::uint32_t size = sizeof *this;
        std::uint32_t policy = SCHED_OTHER;
        std::uint64_t flags = 0;
        std::int32_t nice = getpriority(PRIO_PROCESS, gettid());
        std::uint32_t priority = 0;
        std::uint64_t slice = 100'000;  // in nanoseconds
        std::array<std::uint64_t, 2> deadlineAndPeriod{};
    } attributes;
    syscall(SYS_sched_setattr, 0, &attributes, 0);
    return isRaised;
}

void askToRunAtOnce() {
    const sched_param lowestRealTime{.sched_priority = 1};
    if (sched_setscheduler(0, SCHED_FIFO, &lowestRealTime) != 0)
        askToRunPromptly();
}

}  // namespace ember
