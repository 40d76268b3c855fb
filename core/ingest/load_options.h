#pragma once

#include "core/jobs/workers.h"
#include "core/symbols/symbol_search.h"

#include <memory>

namespace ember {

class NameCache;

struct LoadOptions {
    bool inlineFrames = true;
    bool sourceFiles = true;             // Function::file, for which line tables must be decoded
    bool onlyStacks = false;             // without tracepoints' fields, the schedule, and the events derived from those
    bool onlyStart = false;              // the first 16 MiB of records, whose last samples may lack their mappings
    int workers = defaultWorkerCount();  // never changes a result
    SymbolSearch symbols;
    std::shared_ptr<NameCache> cache;  // for loads that follow each other closely; may be null
    // The names of events to derive from tracepoints' fields; see FieldChoice. One that fits none is passed over.
    std::vector<std::string> fieldEvents;
};

}  // namespace ember
