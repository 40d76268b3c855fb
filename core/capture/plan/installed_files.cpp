#include "core/capture/plan/installed_files.h"

#include <QCoreApplication>
#include <QDir>

namespace ember {
namespace {

QString besidePrograms(const QString& relativePath) {
    return QDir::cleanPath(QDir(QCoreApplication::applicationDirPath()).filePath(relativePath));
}

}  // namespace

QString demoProgramPath() {
    return besidePrograms("emberscope-demo");
}

QString demoSamplePath() {
    return besidePrograms(EMBER_DATA_FOLDER "/demo.ember");
}

QString rootHelperPath() {
    return besidePrograms(EMBER_HELPER_FOLDER "/emberscope-helper");
}

}  // namespace ember
