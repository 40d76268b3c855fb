#pragma once

#include "core/base/progress.h"
#include "core/binary/debug_detail.h"
#include "core/binary/module_files.h"
#include "core/binary/module_names.h"

namespace ember {

// Fills the chains of `names` from a module's files: symbols, PLT stubs and, as asked, debug information.
void nameElfCode(const ModuleFiles& files, const SearchPaths& paths, DebugDetail detail, ModuleNames& names,
                 const Progress& progress);

}  // namespace ember
