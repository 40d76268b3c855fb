// The window's view, as a saved file holds it.
#pragma once

#include "core/features/flame/view_state.h"

namespace ember {

std::string encodeView(const SavedView& view);

// Nothing unless the recording comes with a view that fits it. Steps that a later version has added are left out.
std::optional<SavedView> savedViewOf(const Recording& recording);

}  // namespace ember
