#include "core/base/run_files.h"

#include <QDir>
#include <QRegularExpression>

#include <sys/stat.h>

namespace ember {

Path runFolder() {
    return cacheFolder() / "recordings";
}

std::string runStampOf(const QDateTime& time, int number) {
    return QLocale::c().toString(time, "-yyyyMMdd-HHmmss").toStdString() +
           (number == 1 ? "" : '-' + std::to_string(number));
}

Path newRunFileLike(const Path& path, const QDateTime& time) {
    const Path series = seriesOf(path);
    for (int number = 1;; ++number) {
        const std::string name = series.stem().native() + runStampOf(time, number) + series.extension().native();
        if (std::error_code ignored; !std::filesystem::exists(series.parent_path() / name, ignored) &&
                                     !std::filesystem::exists(series.parent_path() / (name + ".partial"), ignored))
            return series.parent_path() / name;
    }
}

Path newRunFile(const QString& program) {
    std::error_code ignored;  // writing the run reports the cause
    std::filesystem::create_directories(cacheFolder(), ignored);
    ::mkdir(runFolder().c_str(), S_IRWXU);
    return newRunFileLike(runFolder() / toPath(program + ".data"));
}

Path seriesOf(const Path& run) {
    static const QRegularExpression time(R"(-\d{8}-\d{6}(-\d+)?(?=(\.[^.]*)?$))");
    return run.parent_path() / toPath(toQString(run.filename()).remove(time));
}

bool isRunBefore(const Path& before, const Path& after) {
    if (before == backupPathOf(after))
        return true;
    if (seriesOf(before) != seriesOf(after))
        return false;
    QStringList names = QFileInfo(toQString(after)).dir().entryList(QDir::Files | QDir::Hidden, QDir::Time);
    names.removeIf([&](const QString& name) { return seriesOf(toPath(name)) != seriesOf(after.filename()); });
    return toPath(names.value(names.indexOf(toQString(after.filename())) + 1)) == before.filename();
}

}  // namespace ember
