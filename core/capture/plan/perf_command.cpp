#include "core/capture/plan/perf_command.h"

#include "core/capture/host/shell_words.h"

namespace ember {

QStringList perfTargetOptions(const RecordSettings& settings) {
    QStringList options;
    if (!settings.processes.isEmpty())
        options << "-p" << listOfIds(settings.processes);
    if (!settings.threads.isEmpty())
        options << "-t" << listOfIds(settings.threads);
    if (settings.coversCpus())
        options << "-a";
    if (!settings.cpus.isEmpty())
        options << "-C" << settings.cpus;
    if (!settings.cgroup.isEmpty())
        options << "-G" << settings.cgroup;
    return options;
}

QString withFolderAndInput(QString line, const RecordSettings& settings) {
    if (!settings.input.isEmpty())
        line += " <" + joinWords({settings.input});
    if (!settings.folder.isEmpty())
        line.prepend(joinWords({"cd", settings.folder}) + " && ");
    return line;
}

}  // namespace ember
