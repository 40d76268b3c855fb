#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <vector>

namespace ember {

// The values that something had over time. The first also stands for all earlier times.
template <class Value>
class History {
public:
    bool empty() const { return m_changes.empty(); }
    const Value& latest() const { return m_changes.back().value; }

    // An out-of-order change takes effect at the time of the previous one.
    void set(Nanoseconds time, Value value) {
        if (!empty() && time <= m_changes.back().time)
            m_changes.back().value = std::move(value);
        else
            m_changes.push_back({time, std::move(value)});
    }

    const Value& at(Nanoseconds time) const {
        if (time >= m_changes.back().time)
            return latest();
        const auto next = std::ranges::upper_bound(m_changes.begin() + 1, m_changes.end(), time, {}, &Change::time);
        return std::prev(next)->value;
    }

    // Drops the values that had been replaced by that time, and visits the others.
    void retire(Nanoseconds until, const auto& visit) {
        const auto next = std::ranges::upper_bound(m_changes.begin() + 1, m_changes.end(), until, {}, &Change::time);
        m_changes.erase(m_changes.begin(), std::prev(next));
        std::ranges::for_each(m_changes, visit, &Change::value);
    }

private:
    struct Change {
        Nanoseconds time;
        Value value;
    };

    std::vector<Change> m_changes;
};

}  // namespace ember
