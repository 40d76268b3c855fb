#include "ui/session/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace ember {
namespace {

constexpr auto settingsKey = "recentFiles";
constexpr int maxRemembered = 10;

}  // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(settingsKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberRecentFile(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() && !file.isDir())  // a pipe cannot be read again
        return;
    QStringList paths = QSettings().value(settingsKey).toStringList();
    paths.prepend(file.absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(settingsKey, paths.mid(0, maxRemembered));
}

void forgetRecentFiles() {
    QSettings().remove(settingsKey);
}

}  // namespace ember
