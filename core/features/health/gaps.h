#pragma once

#include "core/model/recording.h"

namespace ember {

// Nothing for a place in real code.
inline std::optional<Gap> gapAt(const Recording& recording, LocationId id) {
    const Location& location = recording.locations()[id];
    const bool isGap = recording.modules()[location.module].kind == ModuleKind::Unknown;
    return isGap ? std::optional(gapOf(location.offset)) : std::nullopt;
}

}  // namespace ember
