#include "core/features/data/sharing.h"

#include "core/base/tr.h"

#include <bitset>

namespace ember {
namespace {

constexpr std::size_t longestCacheLine = 256;
constexpr std::uint64_t enoughSamples = 5;  // of a thread, to believe that it leaves some offset alone
constexpr std::uint64_t strayRatio = 20;

struct OffsetUse {
    std::uint64_t samples = 0;
    bool writes = false;
};
using OffsetUses = std::map<std::pair<ThreadId, std::size_t>, OffsetUse>;

struct LineUser {
    TimeSpan activity;
    std::uint64_t samples = 0;
    std::bitset<longestCacheLine> used;
    std::bitset<longestCacheLine> written;
};

// A thread that only initializes an offset, or collects its result, would make all false sharing look true.
OffsetUses withoutStrays(OffsetUses uses) {
    std::array<std::uint64_t, longestCacheLine> busiest{};
    for (const auto& [key, use] : uses)
        busiest.at(key.second) = std::max(busiest.at(key.second), use.samples);
    std::erase_if(uses,
                  [&](const auto& use) { return use.second.samples * strayRatio < busiest.at(use.first.second); });
    return uses;
}

std::vector<LineUser> usersOf(const OffsetUses& uses, const Table<ThreadId, TimeSpan>& activity) {
    std::vector<LineUser> users;
    std::optional<ThreadId> last;
    for (const auto& [key, use] : uses) {
        const auto [thread, offset] = key;
        if (std::exchange(last, thread) != thread)
            users.push_back({activity[thread]});
        users.back().samples += use.samples;
        users.back().used.set(offset);
        users.back().written.set(offset, use.writes);
    }
    return users;
}

// The most that any two of them show. ReadOnly only means that no write was seen.
Sharing sharingAmong(const std::vector<LineUser>& users) {
    Sharing least = users.size() > 1 ? Sharing::InTurn : Sharing::OneThread;
    bool isTrue = false;
    bool isFalse = false;
    for (const LineUser& writer : users) {
        for (const LineUser& other : users) {
            if (&writer == &other)
                continue;
            const bool isSparse = std::min(writer.samples, other.samples) < enoughSamples;
            const bool overlap =
                writer.activity.first <= other.activity.last && other.activity.first <= writer.activity.last;
            if (!overlap && !isSparse)
                continue;
            least = std::max(least, writer.written.any() ? Sharing::TooFewSamples : Sharing::ReadOnly);
            isTrue |= overlap && (writer.written & other.used).any();
            isFalse |= !isSparse && (writer.written & ~other.used).any() && (other.used & ~writer.written).any();
        }
    }
    if (isFalse)
        return isTrue ? Sharing::TrueAndFalse : Sharing::False;
    return isTrue ? Sharing::True : least;
}

}  // namespace

const char* wordOf(Sharing sharing) {
    static constexpr std::array words{"one-thread",      "in-turn", "read-only",      "unknown-writes",
                                      "too-few-samples", "true",    "true-and-false", "false"};
    return words.at(raw(sharing));
}

QString titleOf(Sharing sharing) {
    switch (sharing) {
    case Sharing::OneThread:
        break;
    case Sharing::InTurn:
        return Tr::tr("Not concurrent");
    case Sharing::ReadOnly:
        return Tr::tr("Read-only");
    case Sharing::UnknownWrites:
    case Sharing::TooFewSamples:
        return Tr::tr("Cannot tell");
    case Sharing::True:
        return Tr::tr("True sharing");
    case Sharing::TrueAndFalse:
        return Tr::tr("True and false sharing");
    case Sharing::False:
        return Tr::tr("False sharing");
    }
    return {};
}

QString explain(Sharing sharing) {
    switch (sharing) {
    case Sharing::OneThread:
        return Tr::tr("Only one thread was sampled on this cache line.");
    case Sharing::InTurn:
        return Tr::tr("The threads were active at different times, so they did not contend for this cache line.");
    case Sharing::ReadOnly:
        return Tr::tr("Only loads were sampled on this cache line, so each core can keep its own copy.");
    case Sharing::UnknownWrites:
        return Tr::tr("Several threads use this cache line, but the samples do not show which of them write to it.");
    case Sharing::TooFewSamples:
        return Tr::tr("Several threads use this cache line, but there are too few samples to tell true from false "
                      "sharing.");
    case Sharing::True:
        return Tr::tr("True sharing: one thread writes data that another uses. Padding will not help; share less, or "
                      "write less often.");
    case Sharing::TrueAndFalse:
        return Tr::tr("True and false sharing: the threads share some offsets, and keep others to themselves. Move "
                      "those to separate cache lines.");
    case Sharing::False:
        return Tr::tr("False sharing: the threads use different offsets, yet each write takes the cache line from the "
                      "others. Move the data to separate cache lines.");
    }
    return {};
}

std::uint64_t cacheLineSizeOf(const Origin& origin) {
    if (origin.architecture.starts_with("s390"))
        return longestCacheLine;
    return origin.architecture.starts_with("ppc64") ? 128 : 64;
}

SharingJudge::SharingJudge(const Recording& recording, const AccessList& list)
    : m_firstRows(firstRowsOf(recording.threads())),
      m_activity(recording.threads().size(), TimeSpan{UINT64_MAX, 0}),
      m_seesStores(list.all.stores > 0) {
    for (const Access access : list.accesses) {
        TimeSpan& span = m_activity[m_firstRows[access.thread()]];
        span = {std::min(span.first, access.time()), std::max(span.last, access.time())};
    }
}

Sharing SharingJudge::judge(std::span<const Access> accesses, std::uint64_t lineSize) const {
    const auto threadOf = [&](Access access) { return m_firstRows[access.thread()]; };
    if (std::ranges::adjacent_find(accesses, std::not_equal_to(), threadOf) == accesses.end())
        return Sharing::OneThread;
    OffsetUses uses;
    bool mayBeWritten = !m_seesStores;
    for (const Access access : accesses) {
        const AccessSource source = access.source();
        OffsetUse& use = uses[{threadOf(access), raw(access.address()) % lineSize}];
        ++use.samples;
        use.writes |= source.writes();
        mayBeWritten |= !source.is(AccessSource::Load) || source.isHitm();
    }
    Sharing sharing = sharingAmong(usersOf(withoutStrays(uses), m_activity));
    if (sharing < Sharing::True)  // a rare writer among busy readers is no stray
        sharing = sharingAmong(usersOf(uses, m_activity));
    return sharing == Sharing::ReadOnly && mayBeWritten ? Sharing::UnknownWrites : sharing;
}

}  // namespace ember
