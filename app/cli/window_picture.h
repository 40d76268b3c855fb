#pragma once

#include "app/cli/saving_options.h"
#include "core/features/flame/view_state.h"

namespace ember {

// The PNG of a view, as the window's program draws it without a display. Throws an Error if that is not installed.
QByteArray pictureOf(const Recording& recording, const SavedView& view, CodeToKeep code);

}  // namespace ember
