#include "core/features/data/sharing_evidence.h"

#include <bitset>

namespace ember {
namespace {

constexpr std::uint64_t enoughSamples = 5;  // of a thread, to believe that it leaves some offset alone
constexpr std::uint64_t strayRatio = 20;
constexpr std::size_t enoughTurns = 3;    // fewer are phases of the program, such as setting up and summing up
constexpr std::size_t longestTurn = 100;  // in samples, on average; a longer one makes a handover's cost negligible

using LineBytes = std::bitset<longestCacheLine>;

LineBytes bytesAt(std::size_t offset, std::size_t length) {
    return (~LineBytes() >> (longestCacheLine - std::min(length, longestCacheLine))) << offset;
}

// The bytes that a thread's samples may have touched.
struct Footprint {
    std::uint64_t samples = 0;
    LineBytes used;
    LineBytes written;
    LineBytes surelyUsed;  // without those under a breakpoint of several bytes
    LineBytes surelyWritten;

    void add(std::size_t offset, AccessSource source) {
        const unsigned length = std::max(source.watchedBytes(), 1U);
        const LineBytes bytes = bytesAt(offset, length);
        const LineBytes sure = length == 1 ? bytes : LineBytes();
        ++samples;
        used |= bytes;
        surelyUsed |= sure;
        if (source.writes()) {
            written |= bytes;
            surelyWritten |= sure;
        }
    }
};

struct LineUser {
    std::vector<std::size_t> positions;  // of its samples among the line's, in time order
    Footprint usual;
    Footprint overall;
};

// What all threads' samples have in common.
struct LineSampling {
    bool isComplete = true;  // every access to the watched bytes is a sample
    bool isTimed = true;
    bool hasUnknownOperations = false;
    std::uint64_t fromOtherCores = 0;
    std::array<unsigned, longestCacheLine> watchedBytes{};  // the longest breakpoint that starts at each offset

    static LineSampling of(std::span<const Access> accesses, std::uint64_t lineSize) {
        LineSampling sampling;
        for (const Access access : accesses) {
            const AccessSource source = access.source();
            sampling.isComplete &= source.watchedBytes() > 0 && access.weight() == 1;
            sampling.isTimed &= !access.samples->time.empty();
            sampling.hasUnknownOperations |= !source.is(AccessSource::Load) && !source.writes();
            sampling.fromOtherCores += source.isHitm() || source.isFromPeer() ? 1 : 0;
            unsigned& longest = sampling.watchedBytes.at(raw(access.address()) % lineSize);
            longest = std::max(longest, source.watchedBytes());
        }
        return sampling;
    }
};

// A thread that only now and then collects the others' results would make all false sharing look true.
std::vector<LineUser> usersOf(const std::vector<Access>& inTimeOrder, std::uint64_t lineSize,
                              const Table<ThreadId, ThreadId>& firstRows) {
    const auto offsetOf = [&](Access access) { return raw(access.address()) % lineSize; };
    HashMap<std::pair<ThreadId, std::uint64_t>, std::uint64_t> samplesAt;
    std::array<std::uint64_t, longestCacheLine> busiest{};
    for (const Access access : inTimeOrder) {
        std::uint64_t& most = busiest.at(offsetOf(access));
        most = std::max(most, ++samplesAt[{firstRows[access.thread()], offsetOf(access)}]);
    }
    std::map<ThreadId, LineUser> users;
    for (std::size_t position = 0; position < inTimeOrder.size(); ++position) {
        const Access access = inTimeOrder[position];
        const ThreadId thread = firstRows[access.thread()];
        const std::uint64_t offset = offsetOf(access);
        LineUser& user = users[thread];
        user.positions.push_back(position);
        user.overall.add(offset, access.source());
        if (samplesAt[{thread, offset}] * strayRatio >= busiest.at(offset))
            user.usual.add(offset, access.source());
    }
    const auto all = users | std::views::values;
    return {all.begin(), all.end()};
}

// How often the guest's samples come between two of the host's. It stops counting at `enough`.
std::size_t interruptionsOf(const LineUser& host, const LineUser& guest, std::size_t enough) {
    std::size_t count = 0;
    for (auto resumed = host.positions.begin(); count < enough; ++count) {
        const auto interruption = std::ranges::upper_bound(guest.positions, *resumed);
        if (interruption == guest.positions.end())
            break;
        resumed = std::ranges::upper_bound(host.positions, *interruption);
        if (resumed == host.positions.end())
            break;
    }
    return count;
}

enum class Alternation : std::uint8_t { Phases, LongTurns, Concurrent };

Alternation alternationOf(const LineUser& one, const LineUser& other, const LineSampling& sampling) {
    if (!sampling.isTimed)
        return Alternation::Concurrent;
    const bool isOneRarer = one.positions.size() < other.positions.size();
    const LineUser& guest = isOneRarer ? one : other;
    const std::size_t samples = guest.positions.size();
    const std::size_t needed = std::max(enoughTurns, (samples + longestTurn - 1) / longestTurn);
    const std::size_t turns = interruptionsOf(isOneRarer ? other : one, guest, needed);
    // Where a sample stands for many accesses, a few that are scattered among the other's are evidence enough.
    if (turns == needed || (!sampling.isComplete && turns * 2 >= samples))
        return Alternation::Concurrent;
    return turns >= enoughTurns ? Alternation::LongTurns : Alternation::Phases;
}

void addOverlap(ByteOverlap& overlap, const Footprint& writer, const Footprint& other, const LineSampling& sampling) {
    const bool isSparse = std::min(writer.samples, other.samples) < enoughSamples;
    overlap.hasOwnBytes |= !isSparse && (writer.written & ~other.used).any() && (other.used & ~writer.written).any();
    const LineBytes common = writer.written & other.used;
    if ((writer.surelyWritten & other.surelyUsed).any()) {
        overlap.hasSameBytes = true;
    } else if (common.any()) {
        for (std::size_t offset = 0; offset < longestCacheLine; ++offset) {
            const unsigned length = sampling.watchedBytes.at(offset);
            if (length > overlap.watchedBytes && (common & bytesAt(offset, length)).any())
                overlap.watchedBytes = length;
        }
    }
}

void addConcurrentPair(SharingEvidence& evidence, const LineUser& one, const LineUser& other,
                       const LineSampling& sampling) {
    evidence.isConcurrent = true;
    for (const auto& [writer, user] : {std::pair(&one, &other), {&other, &one}}) {
        evidence.hasWriter |= writer->overall.written.any();
        addOverlap(evidence.usual, writer->usual, user->usual, sampling);
        addOverlap(evidence.overall, writer->overall, user->overall, sampling);
    }
}

void forEachPair(const std::vector<LineUser>& users, const auto& visit) {
    for (auto one = users.begin(); one != users.end(); ++one)
        std::for_each(users.begin(), one, [&](const LineUser& other) { visit(*one, other); });
}

}  // namespace

SharingEvidence SharingEvidence::of(std::span<const Access> accesses, std::uint64_t lineSize,
                                    const Table<ThreadId, ThreadId>& firstRows) {
    SharingEvidence evidence{.samples = accesses.size()};
    std::vector<Access> inTimeOrder(accesses.begin(), accesses.end());
    std::ranges::stable_sort(inTimeOrder, {}, &Access::time);
    for (std::size_t next = 1; next < inTimeOrder.size(); ++next)
        evidence.handovers +=
            firstRows[inTimeOrder[next - 1].thread()] != firstRows[inTimeOrder[next].thread()] ? 1 : 0;
    if (evidence.handovers == 0)
        return evidence;

    const LineSampling sampling = LineSampling::of(accesses, lineSize);
    evidence.hasHiddenWrites = sampling.hasUnknownOperations || sampling.fromOtherCores > 0;
    const std::vector<LineUser> users = usersOf(inTimeOrder, lineSize, firstRows);
    forEachPair(users, [&](const LineUser& one, const LineUser& other) {
        const Alternation alternation = alternationOf(one, other, sampling);
        evidence.hasLongTurns |= alternation == Alternation::LongTurns;
        if (alternation == Alternation::Concurrent)
            addConcurrentPair(evidence, one, other, sampling);
    });
    // If the line moved between cores more often than between the samples' threads, the samples missed the handovers.
    if (!evidence.isConcurrent && sampling.fromOtherCores > evidence.handovers) {
        forEachPair(users, [&](const LineUser& one, const LineUser& other) {
            addConcurrentPair(evidence, one, other, sampling);
        });
    }
    return evidence;
}

}  // namespace ember
