// Maps the frames that a view shows back to the call tree, so that other weights can be summed on them.
#pragma once

#include "core/features/calltree/outline.h"
#include "core/features/flame/flame_layout.h"

namespace ember {

// The first frame is the root, and each other comes after its parent.
using ShownFrames = std::vector<PrefixRow<std::uint32_t, FunctionId>>;

ShownFrames shownIn(const FlameLayout& layout);
ShownFrames shownIn(const Outline& outline);  // outline row 0 is frame 1

// For top-down frames. In a flame chart, many frames map to the same node.
std::vector<NodeId> nodesOf(const ShownFrames& frames, const CallTree& tree);

// For bottom-up frames: calls `visit(frame, leaf)` for each leaf with weight, and each frame that its stack ends with.
template <class HasWeight, class Visit>
void climbFromLeaves(const ShownFrames& frames, const CallTree& tree, HasWeight hasWeight, Visit visit) {
    HashMap<std::pair<std::uint32_t, FunctionId>, std::uint32_t> callers;
    for (std::uint32_t frame = 1; frame < frames.size(); ++frame)
        callers[{frames[frame].parent, frames[frame].key}] = frame;

    for (const NodeId leaf : tree.descendants(NodeId::Root)) {
        if (!hasWeight(leaf))
            continue;
        std::uint32_t frame = 0;
        for (NodeId node = leaf;; node = tree.parent(node)) {
            visit(frame, leaf);
            const auto next = node == NodeId::Root ? callers.end() : callers.find({frame, tree.function(node)});
            if (next == callers.end())
                break;
            frame = next->second;
        }
    }
}

}  // namespace ember
