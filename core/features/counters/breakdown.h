// The top-down breakdown of issue slots: the shares that perf printed, plus those computed from raw counts.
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
    CountContext context;
    QString coreType;
    std::map<const TopDownNode*, NodeShare> shares;  // parents come first

    // Whether the node and all its known ancestors are over their thresholds.
    bool matters(const TopDownNode& node) const;
    // The path from level 1 to the deepest node that matters; empty if none does. Retiring is chosen last.
    std::vector<const TopDownNode*> bottleneck() const;
    bool hasChildrenOf(const TopDownNode* node) const;
};

struct TopDown {
    std::vector<Breakdown> breakdowns;  // one for each context and core type that has any node
    QStringList possibleFamilies;       // set if nodes were omitted because these CPU families disagree
    bool hasDeadCounters = false;       // a breakdown was left out because its counters all read 0
};

TopDown topDownOf(const Counts& counts);

}  // namespace ember
