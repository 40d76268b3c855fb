#include "core/features/waits/lock_sites.h"

#include "core/features/source/location_lines.h"
#include "core/table/mapped.h"

namespace ember {
namespace {

struct SiteStack {
    std::vector<FunctionId> functions;
    std::size_t siteFrame = 0;
    Frame frame;
};

SiteStack siteStackOf(const Recording& recording, StackId stack, const Ownership& ownership) {
    std::vector<Frame> frames = framesOfStack(recording, stack);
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

// Merges stacks that would be displayed identically.
std::vector<LockSite> merged(const std::vector<LockUse>& uses, const std::map<StackId, SiteStack>& stacks,
                             const LocationLines& lines) {
    std::vector<LockSite> sites;
    std::map<std::pair<std::vector<FunctionId>, SourceLine>, std::size_t> indexes;
    for (const LockUse& use : uses) {
        if (use.stack == StackId::Empty)
            continue;
        const SiteStack& led = stacks.at(use.stack);
        const SourceLine line = lines.sourceLineOf(lines.at(led.frame));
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
    const LocationLines lines(recording, isWanted, progress);
    return mapped(locks, [&](const Lock& lock) {
        return LockSites{merged(lock.waiters, stacks, lines), merged(lock.releasers, stacks, lines)};
    });
}

}  // namespace ember
