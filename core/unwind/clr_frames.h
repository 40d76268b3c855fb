// .NET gives profilers no unwind tables, and on x86-64 its small methods keep no frame pointer, so following frame
// pointers would skip their callers. Its prologues and epilogues are regular enough to read the rule from.
#pragma once

#include "core/unwind/frame_rule.h"

#include <optional>
#include <string_view>

namespace ember {

// For an offset in one method's x86-64 code. Nothing where the frame pointer leads to the caller.
std::optional<FrameRule> ruleInClrMethod(std::string_view code, std::size_t offset);

}  // namespace ember
