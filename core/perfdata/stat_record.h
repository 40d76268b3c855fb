#pragma once

#include "core/base/input.h"

namespace ember {

// Whether a perf.data was written by `perf stat record`, and so holds counts instead of samples.
bool isStatRecord(Input& perfData);

}  // namespace ember
