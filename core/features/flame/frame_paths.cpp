#include "core/features/flame/frame_paths.h"

#include "core/table/mapped.h"

namespace ember {

ShownFrames shownIn(const FlameLayout& layout) {
    return mapped(layout.frames,
                  [](const FlameFrame& frame) { return ShownFrames::value_type{frame.parent, frame.node.function}; });
}

ShownFrames shownIn(const Outline& outline) {
    ShownFrames frames(1);
    for (const OutlineRow& row : outline.rows)
        frames.push_back({row.parent ? *row.parent + 1 : 0, row.node.function});
    return frames;
}

std::vector<NodeId> nodesOf(const ShownFrames& frames, const CallTree& tree) {
    std::vector<NodeId> nodes(frames.size(), NodeId::Root);
    HashMap<std::pair<NodeId, FunctionId>, NodeId> children;
    for (std::size_t frame = 1; frame < nodes.size(); ++frame) {
        const NodeId parent = nodes[frames[frame].parent];
        const std::pair key(parent, frames[frame].key);
        if (!children.contains(key))
            tree.forEachChild(parent, [&](NodeId child) { children[{parent, tree.function(child)}] = child; });
        nodes[frame] = children.at(key);
    }
    return nodes;
}

}  // namespace ember
