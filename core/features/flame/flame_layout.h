#pragma once

#include "core/query/name_path.h"

namespace ember {

// The visible part of the zoomed frame, in fractions of its width.
struct FlameSpan {
    double left = 0;
    double right = 1;

    // Magnifies by `factor`, keeping in place what lies at `anchor`, a fraction of the view's width.
    FlameSpan zoomed(double factor, double anchor) const;
    // Moves the view to the right by a fraction of its width.
    FlameSpan panned(double distance) const;

    bool operator==(const FlameSpan&) const = default;
};

struct FlameViewport {
    double width = 0;  // in pixels
    NamePath zoom;     // the frame that fills the width; if the tree lacks it, its nearest caller
    FlameSpan span;
    SiblingOrder order = SiblingOrder::ByWeight;
    bool foldsRuns = true;           // whether a long run of equally wide frames becomes one box
    std::vector<NamePath> unfolded;  // a run that would hide one of these frames stays open
};

// One frame, or a folded run of them.
struct FlameBox {
    double left = 0;  // in pixels, clipped to the viewport
    double right = 0;
    std::uint32_t frame = 0;  // the first of its `frameCount` entries in FlameLayout::frames
    std::uint32_t frameCount = 1;

    double width() const { return right - left; }
    bool isFolded() const { return frameCount > 1; }
    bool isRoot() const { return frame == 0; }
};

struct FlameFrame {
    FlameNode node;
    std::uint32_t parent = 0;  // in FlameLayout::frames
};

struct FlameLayout {
    std::vector<std::vector<FlameBox>> rows;  // from the root outwards, each from left to right
    std::vector<FlameFrame> frames;           // the root first
    std::size_t zoomRow = 0;                  // the rows before it hold the zoomed frame's callers
    double width = 0;

    const FlameNode& nodeOf(const FlameBox& box) const { return frames[box.frame].node; }
    std::span<const FlameFrame> framesOf(const FlameBox& box) const { return {&frames[box.frame], box.frameCount}; }
    const FlameBox* boxAt(std::size_t row, double x) const;
    const FlameBox* widestChild(std::size_t row, const FlameBox& box) const;
    // The deepest row that still covers a third of the width, which is where the hot code is.
    std::size_t hotRow() const;
    NamePath pathTo(const FlameBox& box, const Recording& recording) const;
};

// Omits boxes that are off screen or under a pixel wide, so its cost depends on the viewport, not on the recording.
// Folding never hides a callee that is wide enough to draw. A tree without weight has no rows.
FlameLayout layoutFlame(const Recording& recording, const FlameTree& tree, const FlameViewport& viewport);

}  // namespace ember
