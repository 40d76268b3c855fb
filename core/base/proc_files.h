#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"

#include <QByteArray>

namespace ember {

Path procFolderOf(Pid pid);
// Empty if the process has ended, or the file may not be read.
QByteArray readProcFile(Pid pid, const Path& name);
// A field of its `stat`, numbered as in proc(5).
std::optional<qlonglong> statFieldOf(Pid pid, int number);

}  // namespace ember
