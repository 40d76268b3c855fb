#include "core/history/new_run.h"

#include "core/base/error.h"
#include "core/capture/cache/kept_files.h"
#include "core/history/run_history.h"
#include "core/runtimes/runtime.h"

#include <QDir>
#include <QProcess>

#include <sys/stat.h>

namespace ember {
namespace {

// A repository's own settings could name a program for git to run, and git would refresh its index.
std::optional<QByteArray> askGit(const QString& folder, const QStringList& words) {
    constexpr int patience = 2000;  // ms
    QProcess git;
    git.start("git", QStringList{"-C", folder, "-c", "core.fsmonitor=false", "--no-optional-locks"} + words);
    const bool isAnswered = git.waitForFinished(patience) && git.exitCode() == 0;
    git.kill();
    git.waitForFinished();
    return isAnswered ? std::optional(git.readAllStandardOutput().trimmed()) : std::nullopt;
}

// The program's own repository comes first, since it may be run from anywhere.
QByteArray commitOf(const Target& target) {
    if (!target.isLaunch() || target.host.isRemote())
        return {};
    const QDir folder(target.folder);
    const QString program = target.command.value(0);
    QStringList folders{folder.absolutePath()};
    if (program.contains('/'))
        folders.prepend(QFileInfo(folder, program).absolutePath());
    for (const QString& candidate : folders) {
        if (const std::optional<QByteArray> commit = askGit(candidate, {"rev-parse", "--short", "HEAD"})) {
            const auto changes = askGit(candidate, {"status", "--porcelain", "--untracked-files=no"});
            return changes == QByteArray() ? *commit : *commit + (changes ? "+" : "?");
        }
    }
    return {};
}

// An interpreter is another program with each script.
QString programNameOf(const Target& target) {
    QString name = QFileInfo(target.command.value(0, "perf")).fileName();
    const auto isFile = [&](const QString& word) { return QFileInfo(QDir(target.folder), word).isFile(); };
    const QStringList arguments = target.command.mid(1);
    constexpr qsizetype longest = 40;
    if (const auto script = std::ranges::find_if(arguments, isFile);
        script != arguments.end() && isInterpreter(name.toStdString()))
        name += '-' + QFileInfo(*script).completeBaseName().left(longest);
    return name;
}

// Whoever creates a run's first fact has its name.
bool isClaimedByAnother(const Path& run) {
    QFile claim(factFileOf(run, "commit"));
    return !claim.open(QFile::WriteOnly | QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner) && claim.exists();
}

}  // namespace

Path newRunFileFor(const Target& target) {
    if (target.isLaunch())
        return newRunFile(programNameOf(target));
    return newRunFile(target.isAttached() ? "attached" : "system");
}

NewRun::NewRun(const Target& target, const Path& wanted) : m_path(newRunFileFor(target)) {
    ::mkdir(factFolder().c_str(), S_IRWXU);
    const Path first = m_path;
    for (int number = 2; isClaimedByAnother(m_path); ++number)
        m_path = seriesOf(first).replace_extension() += runStampOf(QDateTime::currentDateTime(), number) + ".data";
    m_recording = wanted.parent_path() == runFolder() ? m_path : toPath(QFileInfo(wanted).absoluteFilePath());
    try {
        if (const QByteArray commit = commitOf(target); !commit.isEmpty())
            storeFact(m_path, "commit", commit);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): if the history cannot be written, recording says why
    }
}

NewRun::~NewRun() {
    if (std::error_code ignored; !m_isKept && !std::filesystem::exists(m_path, ignored))
        std::filesystem::remove(factFileOf(m_path, "commit"), ignored);
}

// A hard link outlives the user's recording over their file, but cannot cross file systems.
void NewRun::keep() {
    m_isKept = true;
    if (m_recording == m_path)
        return;
    if (std::error_code ignored; !linkInCache(m_recording, m_path))
        std::filesystem::create_symlink(m_recording, m_path, ignored);
    noteRecording(m_recording, m_path);
}

}  // namespace ember
