// Whether the threads that use a cache line share its data, or only the line.
#pragma once

#include "core/features/data/access_list.h"

#include <QString>

namespace ember {

// From the least to the most worth a look.
enum class Sharing : std::uint8_t {
    OneThread,
    InTurn,
    ReadOnly,
    UnknownWrites,
    TooFewSamples,
    True,
    TrueAndFalse,
    False
};

const char* wordOf(Sharing sharing);  // for JSON and CSV
QString titleOf(Sharing sharing);     // empty for one thread
QString explain(Sharing sharing);

// In bytes. A recording does not say, so it goes by the architecture.
std::uint64_t cacheLineSizeOf(const Origin& origin);

class SharingJudge {
public:
    SharingJudge(const Recording& recording, const AccessList& list);

    // For all accesses to one line.
    Sharing judge(std::span<const Access> accesses, std::uint64_t lineSize) const;

private:
    Table<ThreadId, ThreadId> m_firstRows;
    Table<ThreadId, TimeSpan> m_activity;  // from a thread's first access to its last, at any address
    bool m_seesStores;
};

}  // namespace ember
