#pragma once

#include "core/jobs/workers.h"
#include "core/symbols/symbol_search.h"

#include <cstdint>
#include <string>

namespace ember {

class Recording;
struct FirstMapping;
struct Module;
struct RecordingSite;

// Called on any worker when a stack first touches a module, before its files are searched for. It may fetch them, and
// fill in the build id.
using FirstHit = std::function<void(Module& module, const FirstMapping& mapping, const RecordingSite& site)>;

struct LoadOptions {
    // Each is slower to load than the one before.
    enum class Keeps : std::uint8_t {
        Modules,  // only which ones the stacks touch
        Stacks,
        All,  // with tracepoints' fields, the schedule, and the events derived from those
    };

    bool inlineFrames = true;
    bool lostCallers = true;  // see restoreLostCallers
    bool sourceFiles = true;  // Function::file, for which line tables must be decoded
    Keeps keeps = Keeps::All;
    int workers = defaultWorkerCount();  // never changes a result
    SymbolSearch symbols;
    FirstHit onFirstHit;
    // Called on the loading thread once the first 16 MiB of a larger perf.data have been read, for a preview.
    std::function<void(const std::function<Recording()>& snapshot)> onStartRead;
    // The names of events to derive from tracepoint fields; see FieldChoice. One that fits no tracepoint is ignored.
    std::vector<std::string> fieldEvents;
};

}  // namespace ember
