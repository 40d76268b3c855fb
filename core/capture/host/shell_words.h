// Splits and quotes command lines. They are never passed to a shell.
#pragma once

#include <QStringList>

namespace ember {

// Handles quotes, backslashes and a leading `~` like a POSIX shell. Throws an Error for syntax that needs a shell, such
// as a pipe or a variable, so that it never reaches a program as an ordinary argument.
QStringList splitWords(const QString& line);

// A line from which a shell, or `splitWords`, gets exactly these words.
QString joinWords(const QStringList& words);

}  // namespace ember
