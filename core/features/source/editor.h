#pragma once

#include "core/base/file.h"

#include <QStringList>

namespace ember {

// The command of a well-known editor that is installed, with `%f` for the file and `%l` for the line; else empty.
QString defaultEditor();

// Splits `command` and substitutes the file and line. No shell is involved, so any file name stays one argument.
// Without `%f` the file comes last.
QStringList editorWords(const QString& command, const Path& file, std::uint32_t line);

// Starts it and does not wait. Throws an Error if it cannot be started.
void openInEditor(const QString& command, const Path& file, std::uint32_t line);

}  // namespace ember
