#pragma once

#include <QStringList>

namespace ember {

// Absolute paths of those that still exist, newest first. They are kept in the user's settings.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

}  // namespace ember
