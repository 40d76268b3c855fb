#include "core/runtimes/runtime.h"

namespace ember {

Runtime erlangRuntime() {
    return {.programs = {"beam.smp"}};
}

}  // namespace ember
