#pragma once

#include "core/symbols/kernel/kernel_symbols.h"

namespace ember {

// The code of the kernel or one of its modules from an image of its memory: the one that `perf record --kcore` saved,
// or else the running kernel's, which only root may read. Null if there is neither.
std::unique_ptr<ModuleCode> openKcore(const Module& module, ProcessAddress loadAddress, const KernelClues& clues,
                                      const RecordingSite& site);

}  // namespace ember
