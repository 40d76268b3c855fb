// Where the bundled demo is, in the build tree or installed.
#pragma once

#include <QString>

namespace ember {

QString demoProgramPath();

// A recording of the demo, for where the kernel forbids making one.
QString demoSamplePath();

}  // namespace ember
