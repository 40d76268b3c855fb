// The names of frames that mean something in Python's stacks. Scripts match them, so they are not translated.
#pragma once

#include <array>
#include <string_view>

namespace ember {

// From 3.6, and before.
constexpr std::array<std::string_view, 2> evalLoopNames{"_PyEval_EvalFrameDefault", "PyEval_EvalFrameEx"};

constexpr std::string_view gilWaitFrame = "<waiting for the GIL>";
// Stands for all of a sample's Python frames, if they could not be read or did not fit its native stack.
constexpr std::string_view unreadPythonFrames = "[unread Python frames]";

}  // namespace ember
