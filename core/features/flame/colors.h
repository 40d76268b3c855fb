// Frame colours for the GUI and the SVG. They depend on names, not ids, so they are stable across views and runs.
#pragma once

#include "core/features/flame/flame_chart.h"
#include "core/query/cost_table.h"
#include "core/table/rgb.h"

#include <QString>

namespace ember {

// Own code is what Just my code keeps by default. The kinds after Unknown are thread state frames.
enum class CodeKind : std::uint8_t {
    Own,
    Package,  // of a language that has a runtime
    Runtime,  // its interpreter and standard library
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

// Amber, green, rose, slate, violet or grey, in a shade that depends on the function. Blocked is blue, and runnable
// teal.
Rgb fillByKind(const Recording& recording, FunctionId function, Appearance appearance);
// ColorBy::Module picks the hue by module; SelfCost by `heat`, the function's self cost over the highest (0 to 1).
Rgb fillBy(ColorBy colorBy, const Recording& recording, FunctionId function, double heat, Appearance appearance);

// For the timeline; matches the state frames' colours.
Rgb fillOfState(ThreadState state, Appearance appearance);

// For a box that is no function: the root, or folded frames.
Rgb neutralFill(Appearance appearance);
// For callers of the zoomed frame, and frames that a search does not match.
Rgb dimmed(Rgb fill, Appearance appearance);

// Lists only the kinds in the recording, and thread states only if the event has them.
std::vector<LegendEntry> legendByKind(const Recording& recording, EventId event, Appearance appearance);
std::vector<LegendEntry> legendOfStates(Appearance appearance);
// `modules` is sorted costliest first; only the first few are listed.
std::vector<LegendEntry> legendBy(ColorBy colorBy, const Recording& recording, EventId event,
                                  std::span<const CostRow<ModuleId>> modules, Appearance appearance);

}  // namespace ember
