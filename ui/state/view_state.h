#pragma once

#include "core/analysis/flame_layout.h"
#include "core/model/source_line.h"

namespace ember {

// Where the user is in a recording: what Back and Forward restore. It holds names, not ids, to outlive a reload.
struct ViewState {
    Filter filter;
    std::optional<FunctionName> selection;
    std::optional<SourceLine> line;  // where the source of the selection opens, if not at its hottest

    // The flame graph's. Paths lead from the root in `direction`.
    Direction direction = Direction::TopDown;
    NamePath zoom;
    FlameSpan span;
    std::vector<NamePath> unfolded;

    bool operator==(const ViewState&) const = default;
};

}  // namespace ember
