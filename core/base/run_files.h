// The files of recordings made in the GUI. Each run has its own, which only the user deletes.
#pragma once

#include "core/base/file.h"

#include <QDateTime>

namespace ember {

// Where runs go unless the user names a file. It may not exist yet.
Path runFolder();

// `-20270131-142501`, and `-20270131-142501-2` for the second of that time.
std::string runStampOf(const QDateTime& time, int number);
// `app.data` becomes `app-20270131-142501.data`, a name that no file has.
Path newRunFileLike(const Path& path, const QDateTime& time = QDateTime::currentDateTime());
// A new timestamped name in `runFolder`, which is created if needed.
Path newRunFile(const QString& program);

// The path without its timestamp, which is the same for all runs of a program.
Path seriesOf(const Path& run);

// Whether no other run of the same series lies between these two.
bool isRunBefore(const Path& before, const Path& after);

}  // namespace ember
