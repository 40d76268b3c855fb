#include "core/features/waits/lock_places.h"

#include "core/features/source/location_lines.h"

namespace ember {
namespace {

struct LedStack {
    std::vector<FunctionId> functions;
    std::size_t lead = 0;
    Frame frame;
};

LedStack ledStackOf(const Recording& recording, StackId stack, const Ownership& ownership) {
    std::vector<Frame> frames;  // leaf first
    for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        const LocationId location = recording.stacks()[stack].key;
        for (std::size_t depth = recording.chains()[location].size(); depth > 0; --depth)
            frames.push_back({location, std::uint32_t(depth - 1)});
    }
    std::ranges::reverse(frames);
    LedStack led{.lead = frames.size() - 1};
    led.functions.reserve(frames.size());
    for (const Frame& frame : frames) {
        const FunctionId function = recording.chains()[frame.location][frame.depth];
        if (isOwnCode(recording, function, ownership))
            led.lead = led.functions.size();
        led.functions.push_back(function);
    }
    led.frame = frames[led.lead];
    return led;
}

// Merges stacks that would be displayed identically.
std::vector<LockPlace> merged(const std::vector<LockUse>& uses, const std::map<StackId, LedStack>& stacks,
                              const std::optional<LocationLines>& lines) {
    std::vector<LockPlace> places;
    std::map<std::pair<std::vector<FunctionId>, SourceLine>, std::size_t> indexes;
    for (const LockUse& use : uses) {
        if (use.stack == StackId::Empty)
            continue;
        const LedStack& led = stacks.at(use.stack);
        const SourceLine line = lines ? lines->spell(lines->at(led.frame)) : SourceLine();
        const auto [index, isNew] = indexes.try_emplace({led.functions, line}, places.size());
        if (isNew)
            places.push_back({led.functions, led.lead, line});
        places[index->second].count += use.count;
        places[index->second].waited += use.waited;
    }
    std::ranges::stable_sort(places, std::greater(),
                             [](const LockPlace& place) { return std::pair(place.waited, place.count); });
    return places;
}

}  // namespace

std::vector<LockPlaces> placesOf(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                                 Progress& progress) {
    std::map<StackId, LedStack> stacks;
    Table<LocationId, bool> isWanted(recording.locations().size());
    const auto note = [&](const LockUse& use) {
        if (use.stack != StackId::Empty && !stacks.contains(use.stack)) {
            const LedStack& led = stacks[use.stack] = ledStackOf(recording, use.stack, ownership);
            isWanted[led.frame.location] = true;
        }
    };
    for (const Lock& lock : locks) {
        std::ranges::for_each(lock.waiters, note);
        std::ranges::for_each(lock.releasers, note);
    }
    std::optional<LocationLines> lines;
    if (recording.code() && !stacks.empty())
        lines.emplace(recording, isWanted, progress);

    std::vector<LockPlaces> places;
    places.reserve(locks.size());
    for (const Lock& lock : locks)
        places.push_back({merged(lock.waiters, stacks, lines), merged(lock.releasers, stacks, lines)});
    return places;
}

}  // namespace ember
