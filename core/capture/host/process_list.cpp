#include "core/capture/host/process_list.h"

#include <QHash>
#include <QRegularExpression>

namespace ember {
namespace {

struct Times {
    double uptime = 0;
    QHash<Pid, std::pair<QString, qint64>> tasks;  // the name, and the CPU time in hundredths of a second
};

// "pid (name) state …", where the name may hold anything, and user and system time are the fields 14 and 15.
Times timesIn(const QString& section) {
    static const QRegularExpression stat(R"(^(\d+) \((.*)\) [^Z] (?:\S+ ){10}(\d+) (\d+) )",
                                         QRegularExpression::MultilineOption);
    Times times{section.section(' ', 0, 0).toDouble(), {}};
    for (const QRegularExpressionMatch& match : stat.globalMatch(section))
        times.tasks[match.captured(1).toInt()] = {match.captured(2),
                                                  match.captured(3).toLongLong() + match.captured(4).toLongLong()};
    return times;
}

QHash<Pid, QString> valuesIn(const QString& section, const QRegularExpression& pattern) {
    QHash<Pid, QString> values;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(section))
        values[match.captured("id").toInt()] = match.captured("value").trimmed();
    return values;
}

}  // namespace

std::vector<RunningTask> listTasks(const Host& host, std::optional<Pid> process, const Progress& progress) {
    static const QRegularExpression owner(R"(^\S+ +\d+ +(?<value>\S+) .* (?<id>\d+)/?$)",
                                          QRegularExpression::MultilineOption);
    static const QRegularExpression commandLine(R"(^==> (?<id>\d+)/cmdline <==\n(?<value>.*)$)",
                                                QRegularExpression::MultilineOption);
    const QString folder = process ? QString("/proc/%1/task").arg(*process) : "/proc";
    const QStringList sections = QString(host.runScript("list-tasks", {folder}, progress)).split("\n@@\n");
    const Times before = timesIn(sections.value(1));
    const Times after = timesIn(sections.value(2));
    const QHash<Pid, QString> users = valuesIn(sections.value(3), owner);
    const QHash<Pid, QString> commandLines = process ? QHash<Pid, QString>() : valuesIn(sections.value(4), commandLine);

    std::vector<RunningTask> tasks;
    for (const auto& [id, task] : after.tasks.asKeyValueRange()) {
        if (before.tasks.contains(id) && id != sections.front().toInt()) {
            const double seconds = double(task.second - before.tasks[id].second) / 100;
            tasks.push_back(
                {id, task.first, commandLines[id], users[id], seconds / std::max(after.uptime - before.uptime, 0.01)});
        }
    }
    // Among idle tasks, programs come before kernel threads, and the newest first.
    std::ranges::sort(tasks, std::greater(), [](const RunningTask& task) {
        return std::tuple(task.busyCpus, !task.commandLine.isEmpty(), task.id);
    });
    return tasks;
}

}  // namespace ember
