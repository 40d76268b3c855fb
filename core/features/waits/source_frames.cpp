#include "core/features/waits/source_frames.h"

#include "core/features/waits/waker_chain.h"
#include "core/query/filter/transform.h"
#include "core/table/mapped.h"

namespace ember {

std::vector<IntervalStacks> stacksOfIntervals(const Recording& recording, std::span<const IntervalId> intervals,
                                              Progress& progress) {
    const auto wakerOf = [&](IntervalId id) { return wakeupOf(recording, id).value_or(Wakeup()).waker; };
    Table<LocationId, bool> isWanted(recording.locations().size());
    for (const IntervalId id : intervals) {
        for (const StackId stack : {intervalOf(recording, id).stack, wakerOf(id).stack}) {
            for (const Frame frame : framesOfStack(recording, stack))
                isWanted[frame.location] =
                    !recording.modules()[recording.locations()[frame.location].module].isInKernel();
        }
    }
    const LocationLines lines(recording, isWanted, progress);
    const auto withLines = [&](StackId stack) {
        return mapped(tellingFramesOf(recording, stack), [&](Frame frame) {
            const FileLine line = isWanted[frame.location] ? lines.at(frame) : FileLine();
            return SourceFrame{functionAt(recording, frame), line.isKnown() ? lines.sourceLineOf(line) : SourceLine()};
        });
    };
    return mapped(intervals, [&](IntervalId id) {
        IntervalStacks stacks{withLines(intervalOf(recording, id).stack), withLines(wakerOf(id).stack)};
        if (wakerOf(id).kind == Waker::Kind::Interrupt)
            std::erase_if(stacks.waker,
                          [&](const SourceFrame& frame) { return !recording.moduleOf(frame.function).isInKernel(); });
        return stacks;
    });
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
