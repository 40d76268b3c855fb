#pragma once

#include "app/cli/saving_options.h"
#include "core/features/flame/view_state.h"

namespace ember {

// Renders a view as a PNG by running the GUI offscreen. Throws an Error if the GUI is not installed.
QByteArray pictureOf(const Recording& recording, const SavedView& view, CodeToEmbed code);

}  // namespace ember
