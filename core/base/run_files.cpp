#include "core/base/run_files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <sys/stat.h>

namespace ember {
namespace {

// `perf record --threads` writes a folder.
std::uint64_t sizeOfRun(const QFileInfo& run) {
    std::uint64_t size = run.isDir() ? 0 : run.size();
    for (QDirIterator parts(run.filePath(), QDir::Files, QDirIterator::Subdirectories); parts.hasNext();)
        size += parts.nextFileInfo().size();
    return size;
}

}  // namespace

Path runFolder() {
    return cacheFolder() / "recordings";
}

Path newRunFileLike(const Path& path, const QDateTime& time) {
    const Path series = seriesOf(path);
    const std::string stem = series.stem().native() + QLocale::c().toString(time, "-yyyyMMdd-HHmmss").toStdString();
    for (int number = 1;; ++number) {
        const std::string name = stem + (number == 1 ? "" : '-' + std::to_string(number)) + series.extension().native();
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

std::vector<RunFile> runFiles() {
    std::vector<RunFile> runs;
    const QDir folder(toQString(runFolder()));
    for (const QFileInfo& file :
         folder.entryInfoList({"*.data", "*.data.old", "*.data.partial"}, QDir::AllEntries | QDir::Hidden, QDir::Time))
        runs.push_back({toPath(file.filePath()), file.lastModified(), sizeOfRun(file)});
    return runs;
}

std::uint64_t totalSizeOf(const std::vector<RunFile>& runs) {
    std::uint64_t size = 0;
    for (const RunFile& run : runs)
        size += run.size;
    return size;
}

}  // namespace ember
