#include "core/model/thread.h"

#include <algorithm>

namespace ember {

const std::string& Thread::nameAt(Nanoseconds time) const {
    if (earlierNames.empty() || time >= earlierNames.back().until)
        return name;
    return std::ranges::upper_bound(earlierNames, time, {}, &EarlierName::until)->name;
}

Table<ThreadId, ThreadId> firstRowsOf(const Table<ThreadId, Thread>& threads) {
    Table<ThreadId, ThreadId> first;
    for (const ThreadId id : threads.ids())
        first.add(threads[id].previous ? first[*threads[id].previous] : id);
    return first;
}

}  // namespace ember
