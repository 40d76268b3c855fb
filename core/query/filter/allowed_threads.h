#pragma once

#include "core/base/hash_map.h"
#include "core/query/filter/filter.h"

namespace ember {

// The threads that a filter allows. A thread that is chosen by name passes only while it has that name.
class AllowedThreads {
public:
    AllowedThreads(const Recording& recording, const Filter& filter);

    bool ever(ThreadId thread) const { return m_verdicts[thread] != Verdict::Never; }
    bool at(ThreadId thread, Nanoseconds time) const {
        const Verdict verdict = m_verdicts[thread];
        return verdict == Verdict::Always || (verdict == Verdict::Sometimes && isNamedSoAt(thread, time));
    }
    // The parts of `range` in which the thread passes, in time order.
    std::vector<TimeSpan> within(ThreadId thread, TimeSpan range) const;

private:
    enum class Verdict : std::uint8_t { Never, Sometimes, Always };

    void chooseByName(const Recording& recording, const Filter& filter);
    bool isNamedSoAt(ThreadId thread, Nanoseconds time) const;

    Table<ThreadId, Verdict> m_verdicts;
    HashMap<ThreadId, std::vector<TimeSpan>> m_spans;  // for Verdict::Sometimes; `last` is exclusive
};

}  // namespace ember
