// Where the CPU's issue slots went: what perf printed, and what the raw counts add to it.
#pragma once

#include "core/features/counters/counts.h"
#include "core/features/counters/top_down_tree.h"

#include <map>

namespace ember {

struct NodeShare {
    double percent = 0;  // as printed or computed; multiplexing can push it a little below 0
    bool isPrinted = false;
    bool isEstimate = false;
};

struct Breakdown {
    Place place;
    QString coreType;
    std::map<const TopDownNode*, NodeShare> shares;  // parents come first

    // It is over its threshold, and so is each of its ancestors that is known.
    bool matters(const TopDownNode& node) const;
    // From the top to the deepest node that matters; empty if none does. Useful work is the last to be blamed.
    std::vector<const TopDownNode*> bottleneck() const;
    bool hasChildrenOf(const TopDownNode* node) const;
};

struct TopDown {
    std::vector<Breakdown> breakdowns;  // one for each place and kind of core that has any node
    QStringList possibleFamilies;       // if nodes were left out because these would give different shares
    bool hasDeadCounters = false;       // a breakdown was left out because its counters all read 0
};

TopDown topDownOf(const Counts& counts);

}  // namespace ember
