#include "core/history/run_history.h"

#include "core/base/output_file.h"
#include "core/table/units.h"

#include <QDirIterator>

#include <sys/file.h>
#include <sys/stat.h>

#include <ranges>

namespace ember {
namespace {

// `perf record --threads` writes a folder.
std::uint64_t sizeOfRun(const QFileInfo& run) {
    std::uint64_t size = run.isDir() ? 0 : run.size();
    for (QDirIterator parts(run.filePath(), QDir::Files, QDirIterator::Subdirectories); parts.hasNext();)
        size += parts.nextFileInfo().size();
    return size;
}

// A recorder locks its file before it writes, so an empty one is left alone.
bool isBeingWritten(const QFileInfo& file) {
    if (file.suffix() != "partial")
        return false;
    const std::optional<File> opened = file.size() > 0 ? File::openIfRegular(toPath(file.filePath())) : std::nullopt;
    return !opened || flock(opened->descriptor(), LOCK_SH | LOCK_NB) != 0;
}

// The user's file may have been recorded over since it was linked.
bool isOutdatedLink(const Path& path) {
    struct stat link{};
    struct stat target{};
    return lstat(path.c_str(), &link) != 0 || stat(path.c_str(), &target) != 0 ||
           std::pair(target.st_mtim.tv_sec, target.st_mtim.tv_nsec) >
               std::pair(link.st_mtim.tv_sec, link.st_mtim.tv_nsec);
}

Path programNameIn(const Path& run) {
    Path name = run.filename();
    if (name.extension() != ".data")
        name.replace_extension();
    return seriesOf(name).replace_extension();
}

// What the facts about a program are named after.
Path programFileOf(const Run& run) {
    return programNameIn(run.path) += '-' + run.context.toStdString();
}

bool holdsPin(const Run& run) {
    return storedFact(programFileOf(run), "pin").toStdString() == run.path.filename().native();
}

Run describeRun(const QFileInfo& file) {
    const Path path = toPath(file.filePath());
    std::error_code ignored;
    const bool isLinked = file.isSymLink() || (file.isFile() && std::filesystem::hard_link_count(path, ignored) > 1);
    Run run{.path = path,
            .recording = file.isSymLink() ? toPath(file.symLinkTarget()) : path,
            .time = file.lastModified(),
            .size = isLinked ? 0 : sizeOfRun(file),
            .isLinked = isLinked,
            .context = storedFact(path, "context"),
            .commit = storedFact(path, "commit"),
            .note = storedFact(path, "note"),
            .summary = storedSummary(path)};
    run.isPinned = holdsPin(run);
    return run;
}

}  // namespace

QString Run::program() const {
    return toQString(programNameIn(path));
}

bool Run::isOfSameProgram(const Run& other) const {
    return context == other.context && program() == other.program();
}

bool Run::isOf(const Path& file) const {
    std::error_code ignored;
    return std::filesystem::equivalent(path, file, ignored);
}

Path factFolder() {
    return runFolder() / ".facts";
}

Path factFileOf(const Path& run, const char* fact) {
    const Path name = run.extension() == ".partial" ? run.stem() : run.filename();
    return factFolder() / (name.native() + '.' + fact);
}

void storeFact(const Path& run, const char* fact, const QByteArray& content) {
    ::mkdir(factFolder().c_str(), S_IRWXU);
    writeOutput(factFileOf(run, fact), content.toStdString(), {.isPrivate = true, .isDurable = true});
}

QByteArray storedFact(const Path& run, const char* fact) {
    QFile file(factFileOf(run, fact));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

void deleteFactsOf(const Path& run) {
    std::error_code ignored;
    for (const char* fact : {"context", "commit", "note", "summary", "functions"})
        std::filesystem::remove(factFileOf(run, fact), ignored);
}

std::vector<Run> listRuns() {
    std::vector<Run> runs;
    const QStringList patterns{"*.data", "*.data.old", "*.data.partial"};
    for (const QFileInfo& file :
         QDir(runFolder()).entryInfoList(patterns, QDir::AllEntries | QDir::Hidden, QDir::Time)) {
        if (!isBeingWritten(file) && !(file.isSymLink() && isOutdatedLink(toPath(file.filePath()))))
            runs.push_back(describeRun(file));
    }
    return runs;
}

std::uint64_t totalSizeOf(std::span<const Run> runs) {
    std::uint64_t size = 0;
    for (const Run& run : runs)
        size += run.size;
    return size;
}

std::optional<Run> runOf(const Path& recording) {
    const std::vector<Run> runs = listRuns();
    const auto found = std::ranges::find_if(runs, [&](const Run& run) { return run.isOf(recording); });
    return found == runs.end() ? std::nullopt : std::optional(*found);
}

Path resolveRunName(const Path& word) {
    const QString name = toQString(word);
    const std::size_t number = name.mid(1).toUInt();
    if (!name.startsWith('@') || (number == 0 && name != "@pinned") || QFileInfo::exists(name))
        return word;
    const std::vector<Run> runs = listRuns();
    if (number > 0 && number <= runs.size())
        return runs[number - 1].recording;
    if (const Run* pinned = number == 0 && !runs.empty() ? pinnedRunFor(runs.front(), runs) : nullptr)
        return pinned->recording;
    throw Error(Tr::tr("There is no run %1. “emberscope-cli runs” lists the runs.").arg(name));
}

void setNote(const Run& run, const QString& note) {
    storeFact(run.path, "note", note.toUtf8());
}

void setPinned(const Run& run, bool isPinned) {
    if (isPinned || holdsPin(run))
        storeFact(programFileOf(run), "pin", isPinned ? QByteArray(run.path.filename().c_str()) : QByteArray());
}

void deleteRun(const Run& run) {
    std::error_code error;
    std::filesystem::remove_all(run.path, error);
    if (error)
        throw Error(Tr::tr("Cannot delete %1: %2").arg(toQString(run.path), describeErrno(error.value())));
    deleteFactsOf(run.path);
}

const Run* pinnedRunFor(const Run& run, std::span<const Run> runs) {
    const auto pinned =
        std::ranges::find_if(runs, [&](const Run& other) { return other.isPinned && other.isOfSameProgram(run); });
    return pinned == runs.end() ? nullptr : &*pinned;
}

std::optional<Run> pinnedBaselineOf(const Path& recording) {
    const std::vector<Run> runs = listRuns();
    const auto own = std::ranges::find_if(runs, [&](const Run& run) { return run.isOf(recording); });
    const Run* pinned = own == runs.end() || own->isPinned ? nullptr : pinnedRunFor(*own, runs);
    return pinned ? std::optional(*pinned) : std::nullopt;
}

std::vector<Run> runsToOfferForDeleting(std::span<const Run> runs) {
    std::vector<Run> offered;
    std::uint64_t size = totalSizeOf(runs);
    if (size <= historySizeLimit)
        return offered;
    for (const Run& run : runs.subspan(1) | std::views::reverse) {
        if (size > historySizeLimit / 2 && run.size > 0 && !run.isPinned && run.note.isEmpty()) {
            offered.push_back(run);
            size -= run.size;
        }
    }
    return offered;
}

std::optional<Diagnostic> warningOnSize(std::span<const Run> runs) {
    if (totalSizeOf(runs) <= historySizeLimit)
        return std::nullopt;
    return Diagnostic{"history-full", Severity::Warning,
                      Tr::tr("The runs take %1, which is more than %2. Delete those that you no longer need.")
                          .arg(formatBytes(totalSizeOf(runs)), formatBytes(historySizeLimit))};
}

}  // namespace ember
