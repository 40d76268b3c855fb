#pragma once

#include "core/base/progress.h"
#include "core/binary/debug_info.h"
#include "core/binary/module_names.h"

namespace ember {

// A place that was hit, and which of a module's chains is its own.
struct CodePlace {
    ElfAddress address{};
    std::size_t chain = 0;
};

// Appends to each place's chain the functions that are inlined there, and starts the chains that are still empty.
// As `detail` asks, the functions get their source files, or only that, and the frames their lines.
// `places` are in ascending order. A compile unit that was hit is walked once, and again only if places are left over.
void addInlineFrames(const DebugInfo& info, DebugDetail detail, std::span<const CodePlace> places, ModuleNames& names,
                     const Progress& progress);

}  // namespace ember
