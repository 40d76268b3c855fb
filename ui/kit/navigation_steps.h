// How far a key or a notch of the wheel moves a view that can be zoomed.
#pragma once

namespace ember {

constexpr double zoomPerStep = 1.4;
constexpr double panPerStep = 0.1;  // of the visible width

}  // namespace ember
