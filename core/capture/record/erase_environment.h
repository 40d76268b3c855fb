#pragma once

#include "core/base/file.h"

#include <QStringList>

namespace ember {

// A process's environment lies at the top of its stack, so stack copies can reach it. This overwrites the values of
// these NAME=VALUE there, unless the records are compressed. Throws an Error.
void eraseValues(const Path& recording, const QStringList& environment);

}  // namespace ember
