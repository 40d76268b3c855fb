#include "core/capture/plan/demo.h"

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
    return besidePrograms(EMBER_SAMPLE_FROM_PROGRAMS);
}

}  // namespace ember
