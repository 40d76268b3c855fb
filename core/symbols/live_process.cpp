#include "core/symbols/live_process.h"

#include "core/symbols/mapped_file.h"

#include <QDir>
#include <QFile>

#include <unistd.h>

#include <ctime>

namespace ember {
namespace {

std::vector<Pid> idsIn(const Path& folder) {
    std::vector<Pid> ids;
    for (const QString& name : QDir(toQString(folder)).entryList({"[1-9]*"}, QDir::Dirs, QDir::Unsorted))
        ids.push_back(name.toInt());
    return ids;
}

}  // namespace

QList<Pid> childrenOfProcess(Pid pid) {
    QList<Pid> children;
    for (const Pid thread : idsIn(procFolderOf(pid) / "task")) {
        for (const QByteArray& child :
             readProcFile(pid, Path("task") / std::to_string(thread) / "children").split(' ')) {
            if (!child.isEmpty())
                children.push_back(child.toInt());
        }
    }
    return children;
}

std::map<Pid, std::vector<Pid>> childrenByParent() {
    std::map<Pid, std::vector<Pid>> children;
    for (const Pid pid : idsIn("/proc")) {
        if (const std::optional<qlonglong> parent = statFieldOf(pid, 4))
            children[Pid(*parent)].push_back(pid);
    }
    return children;
}

std::optional<Pid> innerPidOf(Pid pid) {
    for (const QByteArray& line : readProcFile(pid, "status").split('\n')) {
        if (const QByteArrayList fields = line.split('\t'); fields.front() == "NSpid:" && fields.size() > 2)
            return fields.back().toInt();
    }
    return std::nullopt;
}

std::optional<WallTime> startTimeOf(Pid pid) {
    using namespace std::chrono;
    const std::optional<qlonglong> ticks = statFieldOf(pid, 22);  // since the boot
    if (!ticks)
        return std::nullopt;
    timespec uptime{};
    clock_gettime(CLOCK_BOOTTIME, &uptime);
    const WallTime boot = system_clock::now() - seconds(uptime.tv_sec) - nanoseconds(uptime.tv_nsec);
    return boot + milliseconds(*ticks * 1000 / sysconf(_SC_CLK_TCK));
}

Path mapFileOf(Pid pid, ProcessAddress start, ProcessAddress end) {
    return procFolderOf(pid) / "map_files" /
           toPath(QStringLiteral("%1-%2").arg(raw(start), 0, 16).arg(raw(end), 0, 16));
}

std::vector<Path> pathsToMappedFile(Pid pid, ProcessAddress start, ProcessAddress end, std::string_view recorded) {
    const Path process = procFolderOf(pid);
    std::vector<Path> paths;
    if (withoutDeletedMark(recorded) == recorded)
        paths.push_back(process / "root" / Path(recorded).relative_path());
    paths.push_back(mapFileOf(pid, start, end));
    std::vector links{process / "exe"};
    if (isMemfd(recorded)) {
        for (const QString& name : QDir(toQString(process / "fd")).entryList(QDir::Files | QDir::System))
            links.push_back(process / "fd" / toPath(name));
    }
    for (const Path& link : links) {
        std::error_code ignored;
        if (withoutDeletedMark(std::filesystem::read_symlink(link, ignored).native()) == withoutDeletedMark(recorded))
            paths.push_back(link);
    }
    return paths;
}

}  // namespace ember
