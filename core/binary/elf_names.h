#pragma once

#include "core/base/progress.h"
#include "core/binary/module_files.h"
#include "core/binary/module_names.h"

namespace ember {

// Fills the chains of `names` from a module's files: symbols, PLT stubs and, if asked, inline frames.
void nameElfCode(const ModuleFiles& files, const SearchPaths& paths, bool withInlineFrames, ModuleNames& names,
                 const Progress& progress);

}  // namespace ember
