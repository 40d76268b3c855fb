#include "core/base/proc_files.h"

#include <QFile>

namespace ember {

Path procFolderOf(Pid pid) {
    return Path("/proc") / std::to_string(pid);
}

QByteArray readProcFile(Pid pid, const Path& name) {
    QFile file(toQString(procFolderOf(pid) / name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// The line is "pid (name) state parent …", and the name may hold anything.
std::optional<qlonglong> statFieldOf(Pid pid, int number) {
    const QByteArray line = readProcFile(pid, "stat");
    if (line.isEmpty())
        return std::nullopt;
    return line.mid(line.lastIndexOf(')')).split(' ').value(number - 2).toLongLong();
}

}  // namespace ember
