#include "core/capture/plan/recording_file.h"

#include "core/base/output_file.h"

#include <QDir>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace ember {
namespace {

Error cannotWrite(const Path& path, const QString& cause) {
    return Error(Tr::tr("Cannot write %1: %2").arg(toQString(path), cause));
}

// Any of the program's words may name a file that it reads, also as in `--input=FILE`.
std::vector<Path> inputsOfRun(const RecordSettings& run) {
    std::vector<Path> inputs{"-", toPath(run.host.sshConfig)};
    if (run.host.isRemote())
        return inputs;
    for (const QString& word : run.command + run.environment + QStringList{run.input}) {
        for (const QString& name : {word, word.section('=', 1)})
            inputs.push_back(toPath(QDir(run.folder).absoluteFilePath(name)));
    }
    return inputs;
}

// In a sticky folder such as /tmp, only the owner of a file or of the folder may rename it.
bool mayRename(const QFileInfo& file) {
    struct stat folder{};
    const bool isSticky = stat(toPath(file.absolutePath()).c_str(), &folder) == 0 && (folder.st_mode & S_ISVTX) != 0;
    return !isSticky || !file.exists() || geteuid() == 0 || geteuid() == file.ownerId() || geteuid() == folder.st_uid;
}

void checkReplaceable(const QString& path, const std::vector<Path>& inputs) {
    const QFileInfo file(path);
    if (path == "-" || (file.exists() && !file.isFile()))
        throw Error(Tr::tr("The recording must go to an ordinary file, which “%1” is not.").arg(path));
    const OutputFile trial(toPath(path), {.spared = inputs, .keepsFormer = true});
    if (!mayRename(file))
        throw cannotWrite(toPath(path), describeErrno(EPERM));
}

// As with perf, a link to an older recording is moved aside like one, and any other link is written through.
Path targetOfRecording(const QFileInfo& file) {
    return toPath(file.isSymLink() && file.size() == 0 ? file.symLinkTarget() : file.absoluteFilePath());
}

bool isStillAt(const File& file, const Path& path) {
    struct stat opened{};
    struct stat named{};
    return fstat(file.descriptor(), &opened) == 0 && lstat(path.c_str(), &named) == 0 && opened.st_ino == named.st_ino;
}

}  // namespace

void RecordingFile::check(const QString& path, const RecordSettings& run) {
    const std::vector<Path> inputs = inputsOfRun(run);
    checkReplaceable(path, inputs);
    if (QFileInfo(path).size() > 0)
        checkReplaceable(toQString(formerOf(toPath(path))), inputs);
}

RecordingFile::RecordingFile(const QString& path, const RecordSettings& run)
    : m_target(targetOfRecording(QFileInfo(path))), m_current(m_target.native() + ".partial") {
    check(path, run);
    while (!tryToLock()) {
    }
    m_cleanup.emplace(toQString(m_current), CrashCleanup::IfEmpty);
}

RecordingFile::~RecordingFile() {
    if (!m_isKept)
        unlink(m_current.c_str());
}

// Only a file that we made is written to, since one that lay there may be open to others.
bool RecordingFile::tryToLock() {
    m_file = File(open(m_current.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
    const bool isNew = m_file.descriptor() >= 0;
    if (!isNew && errno == EEXIST)
        m_file = File(open(m_current.c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (m_file.descriptor() < 0)
        throw cannotWrite(m_current, describeErrno(errno));
    if (flock(m_file.descriptor(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw Error(Tr::tr("Another recording is being written to %1. Choose another name for the output.")
                        .arg(toQString(m_target)));
    }
    if (!isStillAt(m_file, m_current))  // its recorder has just finished
        return false;
    if (!isNew)
        moveAbandonedFileAside();
    return isNew;
}

void RecordingFile::moveAbandonedFileAside() {
    std::error_code error;
    if (m_file.sizeIfRegular() == 0U) {
        std::filesystem::remove(m_current, error);
    } else {
        Path aside;
        for (int number = 1; aside.empty() || std::filesystem::exists(aside, error); ++number)
            aside = m_current.native() + '.' + std::to_string(number);
        std::filesystem::rename(m_current, aside, error);
        m_note = Tr::tr("An earlier recording was interrupted. Its data is kept as %1.").arg(toQString(aside));
    }
    if (error)
        throw cannotWrite(m_current, describeErrno(error.value()));
}

void RecordingFile::append(std::string_view content) const {
    try {
        m_file.append(asBytes(content));
    } catch (const Error& error) {
        throw cannotWrite(m_target, describe(error));
    }
}

void RecordingFile::commit() {
    m_isKept = true;
    m_cleanup.reset();
    std::error_code error;
    if (const QFileInfo older(toQString(m_target)); older.isFile() && older.size() > 0)
        std::filesystem::rename(m_target, formerOf(m_target), error);
    if (!error)
        std::filesystem::rename(m_current, m_target, error);
    if (error)
        throw cannotWrite(m_target, describeErrno(error.value()));
    m_current = m_target;
}

}  // namespace ember
