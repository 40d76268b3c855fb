#include "core/base/beside_programs.h"

#include <QCoreApplication>
#include <QDir>

namespace ember {

QString besidePrograms(const QString& relativePath) {
    return QDir::cleanPath(QDir(QCoreApplication::applicationDirPath()).filePath(relativePath));
}

QString helperPath(const QString& name) {
    return besidePrograms(EMBER_HELPER_FOLDER "/" + name);
}

}  // namespace ember
