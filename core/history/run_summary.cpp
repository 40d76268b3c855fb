#include "core/history/run_summary.h"

#include "core/capture/host/shell_words.h"
#include "core/capture/plan/program_environment.h"
#include "core/features/compare/event_matching.h"
#include "core/features/compare/repeated_runs.h"
#include "core/features/compare/run_times.h"
#include "core/formats/open_recording.h"
#include "core/history/run_history.h"
#include "core/query/filter/default_event.h"
#include "core/table/mapped.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

QJsonValue timeToJson(std::optional<Nanoseconds> time) {
    return time ? QJsonValue(qint64(*time)) : QJsonValue();
}

std::optional<Nanoseconds> timeIn(const QJsonValue& value) {
    return value.isDouble() ? std::optional(Nanoseconds(value.toInteger())) : std::nullopt;
}

QByteArray encodeFunctions(const Profile& profile, int repeats) {
    QJsonArray rows;
    for (const CostRow<FunctionId>& row : profile.functions()) {
        const auto [name, module, file] = TrackedFunction::of(profile.recording(), row.id);
        rows << QJsonArray{name, module, file, double(row.total) / repeats};
    }
    return QJsonDocument(rows).toJson(QJsonDocument::Compact);
}

}  // namespace

std::optional<RunSummary> storedSummary(const Path& run) {
    const QJsonObject json = QJsonDocument::fromJson(storedFact(run, "summary")).object();
    if (json.isEmpty())
        return std::nullopt;
    return RunSummary{.command = json["command"].toString(),
                      .elapsed = timeIn(json["elapsed"]),
                      .cpu = timeIn(json["cpu"]),
                      .repeats = json["repeats"].toInt(1),
                      .event = json["event"].toString().toStdString(),
                      .unit = json["isTime"].toBool() ? Unit::Time : Unit::Occurrences};
}

RunSummary summarize(const Path& run, const Recording& recording) {
    const Profile profile(recording, {defaultEvent(recording)});
    const RunTimes times = runTimesOf(recording, profile.filter());
    RunSummary summary{.command = commandOf(profile),
                       .elapsed = times.elapsed,
                       .cpu = times.cpu,
                       .repeats = int(RunList(recording, profile.filter()).count()),
                       .event = eventKeyOf(profile.event()).name,
                       .unit = profile.event().unit};
    const QJsonObject json{{"command", summary.command},
                           {"elapsed", timeToJson(summary.elapsed)},
                           {"cpu", timeToJson(summary.cpu)},
                           {"repeats", summary.repeats},
                           {"event", QString::fromStdString(summary.event)},
                           {"isTime", summary.unit == Unit::Time}};
    try {
        storeFact(run, "functions", encodeFunctions(profile, summary.repeats));
        storeFact(run, "summary", QJsonDocument(json).toJson());
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): on a full disk, it is worked out again the next time
    }
    return summary;
}

RunSummary summarize(const Path& run, Progress& progress) {
    try {
        return summarize(run, openRecording(run, {}, progress));
    } catch (const Error&) {
        return {};
    }
}

TrackedFunction TrackedFunction::of(const Recording& recording, FunctionId function) {
    const Module& module = recording.moduleOf(function);
    const Function& own = recording.functions()[function];
    return {QString::fromStdString(std::string(own.fullName())),
            module.hasFile() ? QString::fromUtf8(module.name()) : QString(), toQString(Path(own.file).filename())};
}

// Where a loose name fits several functions, it means the costliest: a sum would count a caller and its callee twice.
std::optional<double> storedCostOf(const Path& run, const TrackedFunction& function) {
    const QJsonDocument json = QJsonDocument::fromJson(storedFact(run, "functions"));
    if (!json.isArray())
        return std::nullopt;
    const auto fits = [](const QString& wanted, const QString& found) {
        return wanted.isEmpty() || found.isEmpty() || wanted == found;
    };
    double cost = 0;
    for (const QJsonValue row : json.array()) {
        const QString name = row[0].toString();
        if ((name == function.name || name.startsWith(function.name + '(')) &&
            fits(function.module, row[1].toString()) && fits(function.file, row[2].toString()))
            cost = std::max(cost, row[3].toDouble());
    }
    return cost;
}

QString commandOf(const Profile& profile) {
    const Recording& recording = profile.recording();
    const QStringList program = launchedProgram(mapped(recording.origin().commandLine, QString::fromStdString));
    if (!program.isEmpty() && program != elevatedWorkload())
        return joinWords(program);
    return profile.threads().empty() ? QString()
                                     : QString::fromStdString(recording.threads()[profile.threads().front().id].name);
}

}  // namespace ember
