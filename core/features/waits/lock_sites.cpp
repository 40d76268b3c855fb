#include "core/features/waits/lock_sites.h"

#include "core/features/source/location_lines.h"
#include "core/features/waits/lock_holders.h"

namespace ember {
namespace {

struct SiteStack {
    std::vector<FunctionId> functions;
    std::size_t siteFrame = 0;
    Frame frame;
};

SiteStack siteStackOf(const Recording& recording, StackId stack, const Ownership& ownership) {
    std::vector<Frame> frames = tellingFramesOf(recording, stack);
    std::ranges::reverse(frames);
    SiteStack led{.siteFrame = frames.size() - 1};
    led.functions.reserve(frames.size());
    for (const Frame& frame : frames) {
        const FunctionId function = functionAt(recording, frame);
        if (isOwnCode(recording, function, ownership))
            led.siteFrame = led.functions.size();
        led.functions.push_back(function);
    }
    led.frame = frames[led.siteFrame];
    return led;
}

// Merges stacks that would be displayed identically. `endsAtSite` leaves out the library code below the site.
std::vector<LockSite> merged(const std::vector<LockUse>& uses, const std::map<StackId, SiteStack>& stacks,
                             const LocationLines& lines, bool endsAtSite = false) {
    std::vector<LockSite> sites;
    std::map<std::tuple<std::vector<FunctionId>, SourceLine, ThreadState>, std::size_t> indexes;
    for (const LockUse& use : uses) {
        if (use.stack == StackId::Empty)
            continue;
        const SiteStack& led = stacks.at(use.stack);
        const SourceLine line = lines.sourceLineOf(lines.at(led.frame));
        std::vector<FunctionId> frames = led.functions;
        frames.resize(endsAtSite ? led.siteFrame + 1 : frames.size());
        const auto [index, isNew] = indexes.try_emplace({frames, line, use.state}, sites.size());
        if (isNew)
            sites.push_back(
                {.frames = std::move(frames), .siteFrame = led.siteFrame, .line = line, .state = use.state});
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
    std::vector<std::vector<LockUse>> holders;
    for (const Lock& lock : locks) {
        std::ranges::for_each(lock.waiters, note);
        std::ranges::for_each(lock.releasers, note);
        std::ranges::for_each(holders.emplace_back(activityOfHolders(recording, lock.holds)), note);
    }
    const LocationLines lines(recording, isWanted, progress);
    std::vector<LockSites> sites;
    for (const Lock& lock : locks)
        sites.push_back({merged(lock.waiters, stacks, lines), merged(lock.releasers, stacks, lines),
                         merged(holders[sites.size()], stacks, lines, true)});
    return sites;
}

}  // namespace ember
