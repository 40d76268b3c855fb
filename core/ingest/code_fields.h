#pragma once

#include "core/model/recording.h"
#include "core/symbols/kernel/kernel_symbols.h"

namespace ember {

// Symbolizes the kernel addresses in tracepoint fields, such as `kmalloc`'s `call_site`, into Measurements::variables.
void symbolizeCodeInFields(Measurements& measurements, RecordedKernel& kernel, const SearchPaths& paths);

}  // namespace ember
