#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace ember {

// A cache of results that are computed on first use. It lets a feature attach its results to a Document or a Profile,
// which know no feature. Thread-safe; a caller waits only for the result that it asks for.
class Memo {
public:
    // There is one result for each lambda in the source, and each `key`. If `compute` throws, nothing is cached.
    template <class Compute>
    const auto& get(const Compute& compute, std::size_t key = 0) const {
        using Result = const std::invoke_result_t<Compute>;
        static char identity = 0;  // each lambda's type instantiates its own address
        Slot& slot = slotOf(&identity, key);
        const std::scoped_lock lock(slot.mutex);
        if (!slot.result)
            slot.result.reset(new Result(compute()));  // unlike make_shared, this needs no move constructor
        return *static_cast<Result*>(slot.result.get());
    }

private:
    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> result;
    };

    Slot& slotOf(const void* identity, std::size_t key) const {
        const std::scoped_lock lock(m_mutex);
        return m_slots[{identity, key}];
    }

    mutable std::mutex m_mutex;
    mutable std::map<std::pair<const void*, std::size_t>, Slot> m_slots;
};

}  // namespace ember
