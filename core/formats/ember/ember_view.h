// The GUI's view state, as stored in an .ember file.
#pragma once

#include "core/features/flame/view_state.h"

namespace ember {

std::string encodeView(const SavedView& view);

// Nothing unless the recording has a valid saved view. Filter steps from a later version are dropped.
std::optional<SavedView> savedViewOf(const Recording& recording);

}  // namespace ember
