// Finds what is installed with the programs, in the build tree or under any prefix.
#pragma once

#include <QString>

namespace ember {

QString besidePrograms(const QString& relativePath);
// Of a program or library that the user does not run directly.
QString helperPath(const QString& name);

}  // namespace ember
