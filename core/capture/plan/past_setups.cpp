#include "core/capture/plan/past_setups.h"

#include "core/capture/plan/program_environment.h"
#include "core/capture/plan/secrets.h"
#include "core/table/mapped.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace ember {
namespace {

constexpr auto settingsKey = "record/setups";
constexpr auto lastProgramKey = "record/lastProgram";
constexpr int maxRemembered = 10;

// The keys, and the numbers of the enumerations, are in users' settings files: add to them, but change none.
template <class Settings>
void forEachField(Settings& settings, auto visit) {
    visit("host", settings.target.host.destination);
    visit("elevated", settings.isElevated);
    visit("command", settings.target.command);
    visit("folder", settings.target.folder);
    visit("environment", settings.target.environment);
    visit("input", settings.target.input);
    visit("pinnedCpus", settings.target.pinnedCpus);
    visit("processes", settings.target.processes);
    visit("threads", settings.target.threads);
    visit("systemWide", settings.target.isSystemWide);
    visit("cpus", settings.target.cpus);
    visit("cgroup", settings.target.cgroup);
    visit("question", settings.sampling.question);
    visit("events", settings.sampling.events);
    visit("frequency", settings.sampling.frequency);
    visit("period", settings.sampling.period);
    visit("stacks", settings.sampling.stacks);
    visit("stackLimit", settings.sampling.stackLimit);
    visit("branches", settings.sampling.recordsBranches);
    visit("switches", settings.sampling.recordsSwitches);
    visit("delay", settings.timing.delay);
    visit("paused", settings.control.startsPaused);
    visit("duration", settings.timing.duration);
    visit("controlFifo", settings.control.commandFifo);
    visit("acknowledgementFifo", settings.control.ackFifo);
    visit("output", settings.sink.path);
    visit("compression", settings.sink.compressionLevel);
    visit("last", settings.sink.last);
    visit("recorder", settings.recorder);
    visit("bufferSize", settings.sampling.bufferSize);
    visit("perfArguments", settings.perfArguments);
    visit("repeats", settings.repeats.runs);
    visit("warmUps", settings.repeats.warmUps);
    visit("runtimes", settings.preparesRuntimes);
    visit("heapInterval", settings.sampling.heapInterval);
}

template <class Value>
QJsonValue toJson(const Value& value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (requires { value.toList(); }) {
        QJsonArray array;
        for (const auto& element : value)
            array << toJson(element);
        return array;
    } else if constexpr (std::is_same_v<Value, std::chrono::milliseconds>) {
        return qint64(value.count());
    } else if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, QString>) {
        return value;
    } else {
        return qint64(value);
    }
}

template <class Value>
void fromJson(const QJsonValue& json, Value& value) {
    if constexpr (requires { value.has_value(); }) {
        if (!json.isNull())
            fromJson(json, value.emplace());
    } else if constexpr (requires { value.toList(); }) {
        for (const auto& element : json.toArray())
            fromJson(element, value.emplace_back());
    } else if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, QString>) {
        value = json.toVariant().value<Value>();
    } else {
        value = Value(json.toInteger());
    }
}

// The GUI's settings file, which the CLI reads too.
QSettings store() {
    return QSettings("emberscope", "emberscope");
}

std::optional<RecordSettings> parseSetup(const QString& text) {
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
    RecordSettings settings;
    forEachField(settings, [&](const char* key, auto& value) {
        if (object.contains(key))
            fromJson(object[key], value);
    });
    const bool isValid = !object.isEmpty() && settings.sampling.question <= Question::DataAccesses &&
                         settings.sampling.stacks <= StackMethod::None && settings.recorder <= RecorderChoice::Perf;
    return isValid ? std::optional(settings) : std::nullopt;
}

QString textToStore(const RecordSettings& settings) {
    QJsonObject object;
    forEachField(settings, [&](const char* key, const auto& value) { object[key] = toJson(value); });
    if (!makeSettingsPrivate())
        object.remove("environment");
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

}  // namespace

// QSettings keeps the mode of a file that exists.
bool makeSettingsPrivate() {
    constexpr QFile::Permissions forOwner = QFile::ReadOwner | QFile::WriteOwner;
    QFile file(store().fileName());
    QDir().mkpath(QFileInfo(file).path());
    if (!file.exists())
        file.open(QFile::WriteOnly | QFile::NewOnly, forOwner);
    file.setPermissions(forOwner);
    return file.exists() && !QFileInfo(file).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

QList<RecordSettings> pastSetups() {
    QList<RecordSettings> setups;
    for (const QString& text : store().value(settingsKey).toStringList()) {
        if (const std::optional<RecordSettings> settings = parseSetup(text))
            setups << *settings;
    }
    if (std::ranges::any_of(setups, [](const RecordSettings& setup) { return !setup.target.environment.isEmpty(); }))
        makeSettingsPrivate();
    return setups;
}

void rememberSetup(const RecordSettings& settings) {
    rememberProgram(settings.target);
    QStringList texts = store().value(settingsKey).toStringList();
    texts.prepend(textToStore(settings));
    texts.removeDuplicates();
    store().setValue(settingsKey, texts.mid(0, maxRemembered));
}

void forgetSetups() {
    store().remove(settingsKey);
    store().remove(lastProgramKey);
}

Target lastProgram() {
    Target target = parseSetup(store().value(lastProgramKey).toString()).value_or(RecordSettings()).target;
    if (target.folder == QDir::currentPath() && !target.host.isRemote())
        target.folder.clear();
    return target;
}

void rememberProgram(const Target& target) {
    if (target.isLaunch() && !target.isEmpty())
        store().setValue(lastProgramKey, textToStore({.target = target.anchored()}));
}

std::optional<RecordSettings> setupForRerun(const Origin& origin) {
    const QStringList program = launchedProgram(mapped(origin.commandLine, QString::fromStdString));
    const QList<RecordSettings> setups = pastSetups();
    for (const RecordSettings& setup : setups) {
        const QStringList& command = setup.target.command;
        const QStringList masked = mapped(SecretMask(setup.target.environment)(mapped(command, &QString::toStdString)),
                                          QString::fromStdString);
        const QStringList recorded = program.mid(program.size() - command.size());
        if (!command.isEmpty() && (recorded == command || recorded == masked))
            return setup;
    }
    if (!program.isEmpty() && program != elevatedWorkload())
        return RecordSettings{.target = {.command = program}, .sink = {.path = {}}};
    return setups.isEmpty() ? std::nullopt : std::optional(setups.front());
}

}  // namespace ember
