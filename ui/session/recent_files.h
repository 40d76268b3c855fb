#pragma once

#include <QStringList>

namespace ember {

// The absolute paths of recent files that still exist, newest first. They are stored in the user's settings.
QStringList recentFiles();
void rememberRecentFile(const QString& path);
void forgetRecentFiles();

}  // namespace ember
