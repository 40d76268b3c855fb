// The frames that our recorder puts among a Python program's. Scripts match these names, so they are not translated.
#pragma once

#include <string_view>

namespace ember {

constexpr std::string_view gilWaitFrame = "<waiting for the GIL>";
// Stands for all of a sample's Python frames, if they could not be read or did not fit its native stack.
constexpr std::string_view unreadPythonFrames = "[unread Python frames]";

}  // namespace ember
