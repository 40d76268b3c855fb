#pragma once

#include "core/base/file.h"

#include <vector>

namespace ember {

// Where the user says that the recorded files are. These are searched before this machine's own files.
struct SymbolSearch {
    Path sysroot;               // a copy of the recording machine's root
    std::vector<Path> folders;  // searched by build id and by file name; an entry may also be the file itself
    Path kallsyms;
    bool usesDebuginfod = false;  // the last resort, and the only use of the network in loading

    bool operator==(const SymbolSearch&) const = default;
};

}  // namespace ember
