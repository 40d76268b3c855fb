#include "core/runtimes/runtime.h"

namespace ember {

Runtime erlangRuntime() {
    return {.programs = {"beam.smp"}, .lacksUnwindTables = true};
}

}  // namespace ember
