// The nodes of the top-down method, from resources/counters/nodes.json.
#pragma once

#include "core/features/events/event_info.h"

#include <vector>

namespace ember {

struct TopDownNode {
    QString name;
    const TopDownNode* parent = nullptr;
    int level = 1;
    std::optional<double> threshold;  // in percent
    bool mattersAlone = false;        // even if its parent is below its threshold
    QStringList aliases;
    QString event;  // the event to sample to locate it, on any CPU
    LocalizedText title;
    LocalizedText meaning;
    LocalizedText advice;
};

constexpr int deepestTopDownLevel = 3;

// Parents come before their children. A node's address is its identity.
const std::vector<TopDownNode>& topDownNodes();
std::vector<const TopDownNode*> childrenOf(const TopDownNode* parent);  // level 1 for null

// By any name that perf prints for it, such as `tma_core_bound` or `Core Bound`. Null for another metric.
const TopDownNode* topDownNodeNamed(const QString& printed);

}  // namespace ember
