// The fills of frames, shared by the window and the SVG. A fill follows from names alone, never from ids,
// so a function keeps its colour across views and runs.
#pragma once

#include "core/model/recording.h"
#include "core/present/rgb.h"

#include <QString>

namespace ember {

enum class Appearance : std::uint8_t { Light, Dark };
enum class ColorBy : std::uint8_t { Kind, Module, SelfCost };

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
// The module picks the hue, and the function the shade.
Rgb fillByModule(const Recording& recording, FunctionId function, Appearance appearance);
// `heat` is a function's self cost as a share of the highest, from 0 to 1.
Rgb fillBySelfCost(double heat, Appearance appearance);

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
// For the given modules, in their order: the costliest few.
std::vector<LegendEntry> legendByModule(const Recording& recording, std::span<const ModuleId> modules,
                                        Appearance appearance);
std::vector<LegendEntry> legendBySelfCost(Appearance appearance);

}  // namespace ember
