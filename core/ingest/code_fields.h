#pragma once

#include "core/model/recording.h"
#include "core/symbols/kernel/kernel_symbols.h"

namespace ember {

// Names the places in the kernel that tracepoints' fields point to, such as `kmalloc`'s `call_site`, among the
// variables.
void nameCodeInFields(Measurements& measurements, RecordedKernel& kernel, const SearchPaths& paths);

}  // namespace ember
