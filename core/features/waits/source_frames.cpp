#include "core/features/waits/source_frames.h"

#include "core/features/waits/waker_chain.h"
#include "core/query/filter/transform.h"

namespace ember {
namespace {

std::vector<std::vector<SourceFrame>> sourceFramesOf(const Recording& recording, std::span<const StackId> stacks,
                                                     Progress& progress) {
    const StackTable& table = recording.stacks();
    Table<LocationId, bool> isWanted(recording.locations().size());
    for (StackId stack : stacks) {
        for (; stack != StackId::Empty; stack = table[stack].parent)
            isWanted[table[stack].key] =
                !recording.modules()[recording.locations()[table[stack].key].module].isInKernel();
    }
    const LocationLines lines(recording, isWanted, progress);

    std::vector<std::vector<SourceFrame>> all;
    for (StackId stack : stacks) {
        std::vector<SourceFrame>& sourceFrames = all.emplace_back();
        for (; stack != StackId::Empty; stack = table[stack].parent) {
            const LocationId location = table[stack].key;
            const std::span<const FunctionId> chain = recording.chains()[location];
            for (auto depth = std::uint32_t(chain.size()); depth-- > 0;) {
                const FileLine line = isWanted[location] ? lines.at({location, depth}) : FileLine();
                sourceFrames.push_back({chain[depth], line.isKnown() ? lines.sourceLineOf(line) : SourceLine()});
            }
        }
    }
    return all;
}

}  // namespace

std::vector<IntervalStacks> stacksOfIntervals(const Recording& recording, std::span<const IntervalId> intervals,
                                              Progress& progress) {
    const auto wakerOf = [&](IntervalId id) { return wakeupOf(recording, id).value_or(Wakeup()).waker; };
    std::vector<StackId> stacks;
    stacks.reserve(2 * intervals.size());
    for (const IntervalId id : intervals)
        stacks.insert(stacks.end(), {intervalOf(recording, id).stack, wakerOf(id).stack});
    std::vector<std::vector<SourceFrame>> sourceFrames = sourceFramesOf(recording, stacks, progress);

    std::vector<IntervalStacks> all(intervals.size());
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index] = {std::move(sourceFrames[2 * index]), std::move(sourceFrames[(2 * index) + 1])};
        if (wakerOf(intervals[index]).kind == Waker::Kind::Interrupt)
            std::erase_if(all[index].waker, [&](const SourceFrame& sourceFrame) {
                return !recording.moduleOf(sourceFrame.function).isInKernel();
            });
    }
    return all;
}

std::optional<LineCost> callingLineOf(const Profile& profile, const NamePath& path, Progress& progress) {
    const Recording& recording = profile.recording();
    const std::optional<FunctionId> function = findFunction(recording, path.back());
    if (!function)
        return std::nullopt;
    const CallTree narrowed = transformed(recording, profile.tree(), {.steps = {FocusSubtree{path}}}, progress);
    const std::vector<LineCost> callers =
        ownCallersOf({recording, profile.filter(), narrowed}, *function, profile.ownership(), progress);
    return callers.empty() ? std::nullopt : std::optional(callers.front());
}

}  // namespace ember
