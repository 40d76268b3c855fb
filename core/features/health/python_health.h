#pragma once

#include "core/features/health/problem.h"
#include "core/model/recording.h"

namespace ember {

// The samples in which Python's eval loop ran, but which lack its frames, by their cause.
std::vector<Problem> examinePythonFrames(const Recording& recording, const Event& event);

}  // namespace ember
