#include "core/features/waits/lock_sites.h"

#include "core/features/source/location_lines.h"

namespace ember {
namespace {

struct SiteStack {
    std::vector<FunctionId> functions;
    std::size_t siteFrame = 0;
    Frame frame;
};

SiteStack siteStackOf(const Recording& recording, StackId stack, const Ownership& ownership) {
    std::vector<Frame> frames;  // leaf first
    for (; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        const LocationId location = recording.stacks()[stack].key;
        for (std::size_t depth = recording.chains()[location].size(); depth > 0; --depth)
            frames.push_back({location, std::uint32_t(depth - 1)});
    }
    std::ranges::reverse(frames);
    SiteStack led{.siteFrame = frames.size() - 1};
    led.functions.reserve(frames.size());
    for (const Frame& frame : frames) {
        const FunctionId function = recording.chains()[frame.location][frame.depth];
        if (isOwnCode(recording, function, ownership))
            led.siteFrame = led.functions.size();
        led.functions.push_back(function);
    }
    led.frame = frames[led.siteFrame];
    return led;
}

// Merges stacks that would be displayed identically.
std::vector<LockSite> merged(const std::vector<LockUse>& uses, const std::map<StackId, SiteStack>& stacks,
                             const std::optional<LocationLines>& lines) {
    std::vector<LockSite> sites;
    std::map<std::pair<std::vector<FunctionId>, SourceLine>, std::size_t> indexes;
    for (const LockUse& use : uses) {
        if (use.stack == StackId::Empty)
            continue;
        const SiteStack& led = stacks.at(use.stack);
        const SourceLine line = lines ? lines->sourceLineOf(lines->at(led.frame)) : SourceLine();
        const auto [index, isNew] = indexes.try_emplace({led.functions, line}, sites.size());
        if (isNew)
            sites.push_back({led.functions, led.siteFrame, line});
        sites[index->second].count += use.count;
        sites[index->second].waited += use.waited;
    }
    std::ranges::stable_sort(sites, std::greater(),
                             [](const LockSite& site) { return std::pair(site.waited, site.count); });
    return sites;
}

}  // namespace

std::vector<LockSites> sitesOf(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                               Progress& progress) {
    std::map<StackId, SiteStack> stacks;
    Table<LocationId, bool> isWanted(recording.locations().size());
    const auto note = [&](const LockUse& use) {
        if (use.stack != StackId::Empty && !stacks.contains(use.stack)) {
            const SiteStack& led = stacks[use.stack] = siteStackOf(recording, use.stack, ownership);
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

    std::vector<LockSites> sites;
    sites.reserve(locks.size());
    for (const Lock& lock : locks)
        sites.push_back({merged(lock.waiters, stacks, lines), merged(lock.releasers, stacks, lines)});
    return sites;
}

}  // namespace ember
