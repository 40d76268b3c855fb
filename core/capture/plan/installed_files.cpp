#include "core/capture/plan/installed_files.h"

#include "core/base/beside_programs.h"
#include "core/heap/heap_event.h"

namespace ember {

QString demoProgramPath() {
    return besidePrograms("emberscope-demo");
}

QString demoSamplePath() {
    return besidePrograms(EMBER_DATA_FOLDER "/demo.ember");
}

QString heapLibraryPath() {
    return helperPath(heapLibraryFileName);
}

QString rootHelperPath() {
    return helperPath("emberscope-helper");
}

}  // namespace ember
