#pragma once

#include "core/binary/symbol_search.h"
#include "core/jobs/workers.h"

namespace ember {

struct LoadOptions {
    bool inlineFrames = true;
    bool sourceFiles = true;             // Function::file, for which line tables must be decoded
    int workers = defaultWorkerCount();  // never changes a result
    SymbolSearch symbols;
};

}  // namespace ember
