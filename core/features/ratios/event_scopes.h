#pragma once

#include "core/features/ratios/ratio.h"

namespace ember {

// Events that can be combined in a ratio: those of one core type, with the same modifiers.
struct EventScope {
    QString coreType;  // empty unless the CPU is hybrid
    QString modifiers;
    bool sumsCores = false;  // it holds our sums over the core types
    // Candidate sets of events for a ratio, best first: each group alone, then all together. No set repeats a name.
    std::vector<std::vector<Ratio::Term>> choices;
};

// Only those with several events that have samples.
std::vector<EventScope> eventScopesOf(const Recording& recording);

}  // namespace ember
