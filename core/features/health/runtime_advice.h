#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"
#include "core/runtimes/runtime.h"

namespace ember {

// The advice of the runtimes that generated the code of these modules, and of no other. Empty if they have none.
QString adviceOfRuntimes(const Recording& recording, std::span<const ModuleCost> modules, RuntimeGap gap);

}  // namespace ember
