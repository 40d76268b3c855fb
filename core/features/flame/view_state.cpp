#include "core/features/flame/view_state.h"

namespace ember {

void ViewState::activate(const FlameBox& box, NamePath path) {
    if (box.isFolded()) {
        unfolded.push_back(std::move(path));
        return;
    }
    selection = box.isRoot() ? std::nullopt : std::optional(path.back());
    line.reset();
    zoom = std::move(path);
    span = {};
}

void ViewState::zoomOut() {
    if (!isZoomed())
        selection.reset();
    zoom.clear();
    span = {};
}

FlameViewport ViewState::viewport(double width, SiblingOrder order) const {
    return {.width = width, .zoom = zoom, .span = span, .order = order, .unfolded = unfolded};
}

}  // namespace ember
