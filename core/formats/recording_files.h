#pragma once

#include "core/base/output_file.h"
#include "core/model/recording.h"

#include <set>

namespace ember {

// Throws an Error if the output would replace one of the recording's binaries, JIT maps or source files.
inline void protectFilesOf(const Recording& recording, const OutputFile& output) {
    for (const Module& module : recording.modules()) {
        if (module.path.starts_with('/'))
            output.protect(module.path);
    }
    std::set<std::string_view> sources;
    for (const Function& function : recording.functions()) {
        if (function.file.starts_with('/') && sources.insert(function.file).second)
            output.protect(function.file);
    }
}

}  // namespace ember
