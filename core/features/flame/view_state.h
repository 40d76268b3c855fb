#pragma once

#include "core/features/flame/flame_layout.h"
#include "core/model/source_line.h"
#include "core/query/filter/filter.h"

namespace ember {

// A point in time on a thread. It selects the state interval that contains it.
struct Moment {
    ThreadId thread{};
    Nanoseconds time = 0;  // on the samples' clock

    bool operator==(const Moment&) const = default;
};

// Where the user is in a recording: what Back and Forward restore. It holds names, not ids, to outlive a reload.
struct ViewState {
    Filter filter;
    std::optional<FunctionName> selection;
    std::optional<SourceLine> line;  // where the source view opens, instead of the hottest line
    std::optional<Moment> moment;    // it holds an id, so a reload drops it

    // The flame graph's state. Paths start at the root, in `direction`.
    Direction direction = Direction::TopDown;
    NamePath zoom;
    FlameSpan span;
    std::vector<NamePath> unfolded;

    // A click on the box at `path` opens a folded run, or else selects the frame and zooms to it.
    void activate(const FlameBox& box, NamePath path);
    void zoomOut();  // or, with no zoom left to undo, drops the selection
    bool isZoomed() const { return !zoom.empty() || span != FlameSpan(); }
    FlameViewport viewport(double width, SiblingOrder order) const;

    bool operator==(const ViewState&) const = default;
};

// The view that a saved file opens with.
struct SavedView {
    ViewState state;
    std::string page;  // one of `viewNames`, or empty

    bool operator==(const SavedView&) const = default;
};

}  // namespace ember
