#include "core/analysis/lock_kind.h"

#include <ranges>

namespace ember {
namespace {

using enum LockKind;

struct Sign {
    std::string_view text;
    LockKind kind;
};

// Parts of names in the C library, the C++ and Rust libraries and Qt.
constexpr auto signs = std::to_array<Sign>({
    {"pthread_mutex_", Mutex},
    {"lll_lock_wa", Mutex},
    {"lll_mutex_", Mutex},
    {"std::mutex::", Mutex},
    {"Mutex::lock", Mutex},
    {"Mutex::unlock", Mutex},
    {"pthread_cond_", ConditionVariable},
    {"std::condition_variable::", ConditionVariable},
    {"Condvar::", ConditionVariable},
    {"QWaitCondition::", ConditionVariable},
    {"pthread_join", Join},
    {"pthread_clockjoin", Join},
    {"pthread_timedjoin", Join},
    {"std::thread::join", Join},
    {"sem_wait", Semaphore},
    {"sem_timedwait", Semaphore},
    {"sem_clockwait", Semaphore},
    {"sem_post", Semaphore},
    {"std::counting_semaphore", Semaphore},
    {"QSemaphore::", Semaphore},
    {"pthread_rwlock_", ReadWriteLock},
    {"std::shared_mutex::", ReadWriteLock},
    {"RwLock::", ReadWriteLock},
    {"pthread_barrier_", Barrier},
    {"std::barrier", Barrier},
    {"std::latch::", Barrier},
});

LockKind kindToldBy(std::string_view name) {
    name = name.substr(0, name.find('<'));  // a template's arguments may name anything
    const auto* const sign =
        std::ranges::find_if(signs, [&](const Sign& each) { return name.find(each.text) != std::string_view::npos; });
    return sign == signs.end() ? Unknown : sign->kind;
}

}  // namespace

LockKind lockKindOf(const Recording& recording, StackId stack) {
    for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        for (const FunctionId function : std::views::reverse(recording.chains()[recording.stacks()[stack].key])) {
            if (const LockKind kind = kindToldBy(recording.functions()[function].name); kind != Unknown)
                return kind;
        }
    }
    return Unknown;
}

}  // namespace ember
