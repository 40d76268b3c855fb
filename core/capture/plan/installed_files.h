// Where the files that come with the programs are, in the build tree or installed.
#pragma once

#include <QString>

namespace ember {

QString demoProgramPath();
// A recording of the demo, for where the kernel forbids making one.
QString demoSamplePath();
// See core/rings/root_helper.h.
QString rootHelperPath();
// See core/capture/heap/heap_protocol.h.
QString heapLibraryPath();

}  // namespace ember
