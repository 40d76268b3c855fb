#pragma once

#include "core/features/ratios/ratio.h"

namespace ember {

// Events that may meet in one ratio: of one kind of core, and with the same modifiers.
struct EventScope {
    QString coreType;  // empty unless the CPU is hybrid
    QString modifiers;
    bool sumsCores = false;  // it holds our sums over the kinds of core
    // Where to take a ratio's events from, best first: each group alone, then all together. None has a name twice.
    std::vector<std::vector<Ratio::Term>> choices;
};

// Only those with several events that have samples.
std::vector<EventScope> eventScopesOf(const Recording& recording);

}  // namespace ember
