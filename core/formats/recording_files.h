#pragma once

#include "core/base/output_file.h"
#include "core/model/recording.h"

namespace ember {

// Throws an Error if the output would replace a file that the recording takes its names from, such as a JIT map.
inline void spareFilesOf(const Recording& recording, const OutputFile& output) {
    for (const Module& module : recording.modules()) {
        if (module.path.starts_with('/'))
            output.spare(module.path);
    }
}

}  // namespace ember
