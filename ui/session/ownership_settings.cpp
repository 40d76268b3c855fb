#include "ui/session/ownership_settings.h"

#include <QSettings>

namespace ember {
namespace {

constexpr auto mineKey = "myCode/mine";
constexpr auto notMineKey = "myCode/notMine";

std::vector<std::string> readPaths(const char* key) {
    std::vector<std::string> paths;
    for (const QString& path : QSettings().value(key).toStringList())
        paths.push_back(path.toStdString());
    return paths;
}

void writePaths(const char* key, const std::vector<std::string>& paths) {
    QStringList list;
    for (const std::string& path : paths)
        list.append(QString::fromStdString(path));
    QSettings().setValue(key, list);
}

}  // namespace

Ownership storedOwnership() {
    return {readPaths(mineKey), readPaths(notMineKey)};
}

void storeOwnership(const Ownership& ownership) {
    writePaths(mineKey, ownership.mine);
    writePaths(notMineKey, ownership.notMine);
}

}  // namespace ember
