// A stack's frames with their source lines.
#pragma once

#include "core/features/source/line_costs.h"
#include "core/features/waits/thread_waits.h"

namespace ember {

struct SourceFrame {
    FunctionId function{};
    SourceLine line;  // empty in the kernel, whose debug information is slow to read
};

// Frames, callees first.
struct IntervalStacks {
    std::vector<SourceFrame> own;
    std::vector<SourceFrame> waker;  // for an interrupt only the kernel frames; the rest is unrelated
};

std::vector<IntervalStacks> stacksOfIntervals(const Recording& recording, std::span<const IntervalId> intervals,
                                              Progress& progress);

// The costliest line of the user's code that leads to the end of `path`.
std::optional<LineCost> callingLineOf(const Profile& profile, const NamePath& path, Progress& progress);

}  // namespace ember
