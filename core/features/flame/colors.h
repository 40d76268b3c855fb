// The fills of frames, shared by the window and the SVG. A fill follows from names alone, never from ids,
// so a function keeps its colour across views and runs.
#pragma once

#include "core/features/flame/flame_chart.h"
#include "core/query/cost_table.h"
#include "core/table/rgb.h"

#include <QString>

namespace ember {

// Own code is what Just my code keeps by default. The kinds after Unknown are the frames that tell a thread's state.
enum class CodeKind : std::uint8_t {
    Own,
    Library,
    Kernel,
    Unknown,
    Sleeping,
    Uninterruptible,
    Runnable,
    Unsampled,
    Estimate,
};

CodeKind codeKindOf(const Recording& recording, FunctionId function);

// Amber, slate, violet or grey; the function picks the shade. Waiting is blue, and for a CPU teal.
Rgb fillByKind(const Recording& recording, FunctionId function, Appearance appearance);
// By module, that picks the hue. By self cost, `heat` does: the function's as a share of the highest, from 0 to 1.
Rgb fillBy(ColorBy colorBy, const Recording& recording, FunctionId function, double heat, Appearance appearance);

// For the timeline, in the colours of the frames.
Rgb fillOfState(ThreadState state, Appearance appearance);

// For a box that is no function: the root, or folded frames.
Rgb neutralFill(Appearance appearance);
// For callers of the zoomed frame, and frames that a search does not match.
Rgb dimmed(Rgb fill, Appearance appearance);
// Has a contrast of at least 4.5:1 on any fill.
Rgb textOn(Rgb fill);

struct LegendEntry {
    QString label;
    Rgb fill{};
};

// Only the kinds that the recording holds, and states only for an event that tells them.
std::vector<LegendEntry> legendByKind(const Recording& recording, EventId event, Appearance appearance);
std::vector<LegendEntry> legendOfStates(Appearance appearance);
// Of `modules`, the costliest first, only the first few are listed.
std::vector<LegendEntry> legendBy(ColorBy colorBy, const Recording& recording, EventId event,
                                  std::span<const CostRow<ModuleId>> modules, Appearance appearance);

}  // namespace ember
