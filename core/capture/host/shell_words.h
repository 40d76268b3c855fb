// Command lines as people type them. No shell ever sees one.
#pragma once

#include <QStringList>

namespace ember {

// Follows a POSIX shell in quotes, backslashes and a leading `~`. Throws an Error at what only a shell could do,
// such as a pipe or a variable, so that it never reaches a program as an ordinary argument.
QStringList splitWords(const QString& line);

// A line from which a shell, or `splitWords`, gets exactly these words.
QString joinWords(const QStringList& words);

}  // namespace ember
