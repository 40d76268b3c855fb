// Whether the threads that use a cache line share its data, or only the line.
#pragma once

#include "core/features/data/access_list.h"

#include <QString>

namespace ember {

enum class Sharing : std::uint8_t {
    OneThread,
    InTurn,
    LongTurns,
    ReadOnly,
    UnknownWrites,
    TooFewSamples,
    TrueOrFalse,
    True,
    TrueAndFalse,
    False
};

struct SharingVerdict {
    Sharing sharing = Sharing::OneThread;
    unsigned watchedBytes = 0;  // of a breakpoint that several threads hit, if that leaves true sharing open

    const char* word() const;  // for JSON and CSV
    QString title() const;     // empty for one thread
    QString explanation() const;
    bool isContended() const;
    int urgency() const;  // greater for what is more worth a look
};

// In bytes. A recording does not say, so it goes by the architecture.
std::uint64_t cacheLineSizeOf(const Origin& origin);

class SharingJudge {
public:
    SharingJudge(const Recording& recording, const AccessList& list);

    // For all accesses to one line.
    SharingVerdict judge(std::span<const Access> accesses, std::uint64_t lineSize) const;

private:
    Table<ThreadId, ThreadId> m_firstRows;
    bool m_seesStores;
};

}  // namespace ember
