#include "core/capture/cache/build_watcher.h"

#include "core/capture/cache/kept_files.h"
#include "core/symbols/live_process.h"
#include "core/symbols/mapped_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <unistd.h>

#include <condition_variable>
#include <set>

namespace ember {
namespace {

class MappedBuilds {
public:
    explicit MappedBuilds(const Progress& progress) : m_progress(progress) {}

    // Returns whether it is an ELF file.
    bool keep(const Path& path, std::string_view recorded) const {
        const std::unique_ptr<ElfFile> file = ElfFile::open(path);
        try {
            if (file)
                keepBuild(*file, recorded, "elf", m_progress);
        } catch (const Error&) {  // it is tried again at the end
            m_progress.throwIfCancelled();
        }
        return file != nullptr;
    }

    void cacheAllBelow(QList<Pid> pending) {
        std::set<QString> seen;
        for (std::set<Pid> visited; !pending.isEmpty();) {
            m_progress.throwIfCancelled();
            if (const Pid pid = pending.takeLast(); visited.insert(pid).second) {
                cacheAllOf(pid, seen);
                pending << childrenOfProcess(pid);
            }
        }
        m_seen = std::move(seen);
    }

private:
    // The distribution's files can wait until the end, when it is known which were sampled.
    void cacheAllOf(Pid pid, std::set<QString>& seen) const {
        static const QRegularExpression code(R"(^(\w+)-(\w+) ..xp \w+ \S+ \d+ +(/.*)$)",
                                             QRegularExpression::MultilineOption);
        const QString maps = readProcFile(pid, "maps");
        std::error_code ignored;
        const bool isContained = !std::filesystem::equivalent(procFolderOf(pid) / "root", "/", ignored);
        for (const QRegularExpressionMatch& line : code.globalMatch(maps)) {
            const std::string recorded = line.captured(3).toStdString();
            const bool canWait = isPackaged(recorded) && !isContained && withoutDeletedMark(recorded) == recorded;
            if (canWait || !seen.insert(line.captured()).second || m_seen.contains(line.captured()))
                continue;
            const ProcessAddress start{line.captured(1).toULongLong(nullptr, 16)};
            const ProcessAddress end{line.captured(2).toULongLong(nullptr, 16)};
            for (const Path& path : pathsToMappedFile(pid, start, end, recorded)) {
                if (keep(path, recorded))
                    break;
            }
        }
    }

    const Progress& m_progress;
    std::set<QString> m_seen;  // the mappings at the previous poll
};

Path launchedProgramOf(const Target& target) {
    const QString name = target.command.value(0);
    const QString path = name.contains('/') ? QDir(target.folder).filePath(name) : QStandardPaths::findExecutable(name);
    std::error_code ignored;
    return std::filesystem::canonical(toPath(path), ignored);
}

void watchBuilds(const Target& target, const Progress& progress, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    MappedBuilds builds(progress);
    if (const Path program = launchedProgramOf(target); !isPackaged(program))
        builds.keep(program, program.native());
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    for (auto pause = 20ms; !alarm.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
         pause = std::min(pause * 3 / 2, 4000ms))
        builds.cacheAllBelow(childrenOfProcess(getpid()) + target.processes + target.threads);
}

}  // namespace

BuildWatcher::BuildWatcher(const Target& target)
    : m_thread([this, target](const std::stop_token& stop) {
          try {
              watchBuilds(target, m_progress, stop);
          } catch (const std::exception&) {  // cancelled, most likely; the recording does not depend on it
              return;
          }
      }) {}

}  // namespace ember
