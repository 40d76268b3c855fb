#pragma once

#include "core/capture/cache/jit_file_keeper.h"
#include "core/perfdata/record_block.h"

namespace ember {

// Attaches to each JVM that the block's records load, and adds a record that maps its jitdump file at the same time.
// So the samples from before our agent ran get their frames and names too.
void attachToJvms(RecordBlock& block, JitFileKeeper& files);

}  // namespace ember
