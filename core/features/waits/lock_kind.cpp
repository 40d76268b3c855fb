#include "core/features/waits/lock_kind.h"

#include <ranges>

namespace ember {
namespace {

struct Sign {
    std::string_view text;
    LockKind kind;
};

// Substrings of function names in the C, C++ and Rust libraries and Qt.
constexpr auto signs = std::to_array<Sign>({
    {"pthread_mutex_", LockKind::Mutex},
    {"lll_lock_wa", LockKind::Mutex},
    {"lll_mutex_", LockKind::Mutex},
    {"std::mutex::", LockKind::Mutex},
    {"Mutex::lock", LockKind::Mutex},
    {"Mutex::unlock", LockKind::Mutex},
    {"pthread_cond_", LockKind::ConditionVariable},
    {"std::condition_variable::", LockKind::ConditionVariable},
    {"Condvar::", LockKind::ConditionVariable},
    {"QWaitCondition::", LockKind::ConditionVariable},
    {"pthread_join", LockKind::Join},
    {"pthread_clockjoin", LockKind::Join},
    {"pthread_timedjoin", LockKind::Join},
    {"std::thread::join", LockKind::Join},
    {"sem_wait", LockKind::Semaphore},
    {"sem_timedwait", LockKind::Semaphore},
    {"sem_clockwait", LockKind::Semaphore},
    {"sem_post", LockKind::Semaphore},
    {"std::counting_semaphore", LockKind::Semaphore},
    {"QSemaphore::", LockKind::Semaphore},
    {"pthread_rwlock_", LockKind::ReadWriteLock},
    {"std::shared_mutex::", LockKind::ReadWriteLock},
    {"RwLock::", LockKind::ReadWriteLock},
    {"pthread_barrier_", LockKind::Barrier},
    {"std::barrier", LockKind::Barrier},
    {"std::latch::", LockKind::Barrier},
});

LockKind kindFromName(std::string_view name) {
    name = name.substr(0, name.find('<'));  // a template's arguments may name anything
    const auto* const sign =
        std::ranges::find_if(signs, [&](const Sign& each) { return name.find(each.text) != std::string_view::npos; });
    return sign == signs.end() ? LockKind::Unknown : sign->kind;
}

}  // namespace

LockKind lockKindOf(const Recording& recording, StackId stack) {
    for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        for (const FunctionId function : std::views::reverse(recording.chains()[recording.stacks()[stack].key])) {
            if (const LockKind kind = kindFromName(recording.functions()[function].name); kind != LockKind::Unknown)
                return kind;
        }
    }
    return LockKind::Unknown;
}

}  // namespace ember
