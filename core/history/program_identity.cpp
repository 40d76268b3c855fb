#include "core/history/program_identity.h"

#include "core/runtimes/runtime.h"
#include "core/symbols/live_process.h"

#include <QDir>
#include <QProcess>

namespace ember {
namespace {

// A repository's own settings could name a program for git to run, and git would refresh its index.
std::optional<QString> askGit(const QString& folder, const QStringList& words) {
    constexpr int patience = 2000;  // ms
    QProcess git;
    git.start("git", QStringList{"-C", folder, "-c", "core.fsmonitor=false", "--no-optional-locks"} + words);
    const bool isAnswered = git.waitForFinished(patience) && git.exitCode() == 0;
    git.kill();
    git.waitForFinished();
    return isAnswered ? std::optional(QFile::decodeName(git.readAllStandardOutput().trimmed())) : std::nullopt;
}

std::optional<QString> commitIn(const QString& folder) {
    const std::optional<QString> commit = askGit(folder, {"rev-parse", "--short", "HEAD"});
    if (!commit)
        return std::nullopt;
    const std::optional<QString> changes = askGit(folder, {"status", "--porcelain", "--untracked-files=no"});
    return changes == QString() ? *commit : *commit + (changes ? "+" : "?");
}

// All build folders and worktrees of a repository are one project.
QString projectOf(const QString& folder) {
    const std::optional<QString> repository = askGit(folder, {"rev-parse", "--git-common-dir"});
    const QFileInfo place(QFileInfo(QDir(folder), repository.value_or(".")).canonicalFilePath());
    return place.fileName() == ".git" ? place.path() : place.filePath();
}

bool runsInterpreter(const Target& target) {
    return isInterpreter(QFileInfo(target.command.value(0)).fileName().toStdString());
}

std::optional<QFileInfo> scriptOf(const Target& target) {
    if (runsInterpreter(target) && !target.host.isRemote()) {
        for (const QString& word : target.command.mid(1)) {
            if (QFileInfo file(QDir(target.folder), word); file.isFile())
                return file;
        }
    }
    return std::nullopt;
}

// A program that is found on the PATH, such as `cargo`, does the work of the folder that it runs in.
QString homeOf(const Target& target) {
    const QDir folder(target.folder);
    const QString program = target.command.value(0);
    if (const std::optional<QFileInfo> script = scriptOf(target))
        return script->absolutePath();
    return program.contains('/') && !runsInterpreter(target) ? QFileInfo(folder, program).absolutePath()
                                                             : folder.absolutePath();
}

// A server is still the same one after a restart, so its command line counts and not its id.
QStringList describeAttached(const Target& target) {
    QStringList parts{target.cpus, target.cgroup};
    for (const Pid id : target.processes + target.threads)
        parts << (target.host.isRemote() ? QString::number(id) : QString::fromUtf8(readProcFile(id, "cmdline")));
    return parts;
}

}  // namespace

QString programNameOf(const Target& target) {
    constexpr qsizetype longest = 40;
    const QString name = QFileInfo(target.command.value(0, "perf")).fileName();
    const std::optional<QFileInfo> script = scriptOf(target);
    return script ? name + '-' + script->completeBaseName().left(longest) : name;
}

ProgramIdentity ProgramIdentity::of(const Target& target) {
    QStringList context{target.host.destination};
    std::optional<QString> commit;
    if (!target.isLaunch()) {
        context += describeAttached(target);
    } else if (target.host.isRemote()) {
        context << target.folder << target.command.value(0);
    } else {
        const QString home = homeOf(target);
        context << projectOf(home);
        commit = commitIn(home);
        if (const QString folder = QDir(target.folder).absolutePath(); !commit && folder != home)
            commit = commitIn(folder);
    }
    if (target.isLaunch() && runsInterpreter(target) && !scriptOf(target))  // as in `sh -c …` or `python3 -m …`
        context += target.command.mid(1);
    return {context.join('\n').toUtf8(), commit.value_or(QString()).toUtf8()};
}

}  // namespace ember
