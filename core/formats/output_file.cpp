#include "core/formats/output_file.h"

#include <QSaveFile>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace ember {
namespace {

// ext4 makes whoever closes a file that was emptied wait for its new content to be written out, which takes
// half as long again as writing it. So an older file is emptied through a descriptor of its own.
int openEmptied(const Path& path) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored)) {
        if (const File older(::open(path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC)); older.descriptor() < 0)
            return -1;
    }
    return ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
}

}  // namespace

OutputFile::OutputFile(Path path, Creation creation) : m_path(std::move(path)) {
    if (creation == Creation::Now)
        create();
    QIODevice::open(WriteOnly | Unbuffered);
}

void OutputFile::create() {
    const std::scoped_lock lock(m_creating);
    if (m_file)
        return;
    File file(m_path == "-" ? ::dup(STDOUT_FILENO) : openEmptied(m_path));
    if (file.descriptor() < 0)
        fail(describeErrno(errno));
    m_file = std::move(file);
}

qint64 OutputFile::writeData(const char* data, qint64 size) {
    create();
    try {
        m_file->append(asBytes({data, static_cast<std::size_t>(size)}));
    } catch (const Error& error) {
        fail(describe(error));
    }
    return size;
}

void OutputFile::fail(const QString& cause) const {
    if (m_path == "-")
        throw Error(Tr::tr("Cannot write to standard output: %1").arg(cause));
    throw Error(Tr::tr("Cannot write %1: %2").arg(toQString(m_path), cause));
}

void writeAtomically(const Path& path, const std::string& content) {
    if (std::error_code ignored; path == "-" || std::filesystem::is_other(path, ignored)) {
        OutputFile(path).write(content.data(), std::ssize(content));
        return;
    }
    QSaveFile file(toQString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(content.data(), std::ssize(content)) != std::ssize(content) ||
        !file.flush() || !file.commit())
        throw Error(Tr::tr("Cannot write %1: %2").arg(toQString(path), file.errorString()));
}

void refuseToOverwrite(const Path& input, const Path& output) {
    namespace fs = std::filesystem;
    std::error_code ignored;  // what does not exist is in no danger
    const Path source = input == "-" ? "/dev/stdin" : input;
    const Path target = fs::canonical(output == "-" ? "/dev/stdout" : output, ignored);
    const bool isPartOfFolder = fs::equivalent(source, target.parent_path(), ignored) && target.stem() == "data";
    if (fs::is_regular_file(target, ignored) && (isPartOfFolder || fs::equivalent(source, target, ignored)))
        throw Error(Tr::tr("%1 is the recording itself. Choose another name for the output.").arg(toQString(target)));
}

}  // namespace ember
