#include "core/features/data/access_sites.h"

#include "core/features/source/location_lines.h"

namespace ember {
namespace {

struct SiteCode {
    FunctionId function{};
    SourceLine line;

    auto operator<=>(const SiteCode&) const = default;
};

// Accesses with the same key are one site.
struct SiteKey {
    std::optional<std::uint64_t> offset;
    unsigned watchedBytes = 0;
    SiteCode code;

    auto operator<=>(const SiteKey&) const = default;
};

// The function and line that each stack's accesses count for.
class SiteFrames {
public:
    SiteFrames(const Recording& recording, std::span<const DataGroup> groups, const Ownership& ownership,
               Progress& progress) {
        const Table<FunctionId, bool> isOwn = ownFunctionsOf(recording, ownership);
        HashMap<StackId, Frame> chosen;
        Table<LocationId, bool> isWanted(recording.locations().size());
        for (const DataGroup& group : groups) {
            for (const Access access : group.accesses) {
                if (chosen.contains(access.stack()))
                    continue;
                const std::vector<Frame> frames = tellingFramesOf(recording, access.stack());
                const auto own =
                    std::ranges::find_if(frames, [&](Frame frame) { return isOwn[functionAt(recording, frame)]; });
                const Frame frame = chosen[access.stack()] = own == frames.end() ? frames.front() : *own;
                isWanted[frame.location] =
                    !recording.modules()[recording.locations()[frame.location].module].isInKernel();
            }
        }
        const LocationLines lines(recording, isWanted, progress);
        for (const auto& [stack, frame] : chosen) {
            m_sites[stack] = {functionAt(recording, frame),
                              isWanted[frame.location] ? lines.sourceLineOf(lines.at(frame)) : SourceLine()};
        }
    }

    const SiteCode& operator[](StackId stack) const { return m_sites.at(stack); }

private:
    HashMap<StackId, SiteCode> m_sites;
};

}  // namespace

std::vector<AccessSite> accessSitesOf(const DataGroups& groups, std::span<const DataGroup> wanted,
                                      const Ownership& ownership, Progress& progress) {
    const SiteFrames frames(groups.recording(), wanted, ownership, progress);
    const bool isByLine = groups.grouping() == DataGrouping::CacheLine;
    std::vector<AccessSite> sites;
    for (std::size_t index = 0; index < wanted.size(); ++index) {
        progress.throwIfCancelled();
        std::map<SiteKey, std::vector<Access>> bySite;
        for (const Access access : wanted[index].accesses) {
            const SiteCode& code = frames[access.stack()];
            bySite[isByLine ? SiteKey{groups.offsetInLine(access), access.source().watchedBytes(), code}
                            : SiteKey{.code = code}]
                .push_back(access);
        }
        for (const auto& [key, accesses] : bySite) {
            const Access first = accesses.front();
            AccessSite site{.group = index,
                            .groupName = groups.nameOf(wanted[index]),
                            .event = first.event,
                            .offset = key.offset,
                            .watchedBytes = key.watchedBytes,
                            .variable = isByLine ? groups.list().placeOf(first).variableAt(first.address()) : "",
                            .function = key.code.function,
                            .line = key.code.line,
                            .threads = threadsOf(groups.recording(), accesses)};
            for (const Access access : accesses)
                site.cost.add(access);
            sites.push_back(std::move(site));
        }
    }
    std::ranges::stable_sort(sites, [](const AccessSite& a, const AccessSite& b) {
        return std::tuple(a.group, a.offset, b.cost.rank()) < std::tuple(b.group, b.offset, a.cost.rank());
    });
    return sites;
}

}  // namespace ember
