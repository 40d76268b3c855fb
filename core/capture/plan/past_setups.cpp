#include "core/capture/plan/past_setups.h"

#include "core/base/tr.h"
#include "core/capture/host/shell_words.h"
#include "core/capture/plan/perf_command.h"
#include "core/capture/plan/program_environment.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace ember {
namespace {

constexpr auto settingsKey = "record/setups";
constexpr int maxRemembered = 10;

// The keys, and the numbers of the enumerations, are stored with users: add to them, but change none.
template <class Settings>
void forEachField(Settings& settings, auto visit) {
    visit("host", settings.host.destination);
    visit("elevated", settings.isElevated);
    visit("command", settings.command);
    visit("folder", settings.folder);
    visit("environment", settings.environment);
    visit("input", settings.input);
    visit("pinnedCpus", settings.pinnedCpus);
    visit("processes", settings.processes);
    visit("threads", settings.threads);
    visit("systemWide", settings.isSystemWide);
    visit("cpus", settings.cpus);
    visit("cgroup", settings.cgroup);
    visit("question", settings.question);
    visit("events", settings.events);
    visit("frequency", settings.frequency);
    visit("period", settings.period);
    visit("stacks", settings.stacks);
    visit("stackLimit", settings.stackLimit);
    visit("branches", settings.recordsBranches);
    visit("switches", settings.recordsSwitches);
    visit("delay", settings.delay);
    visit("paused", settings.startsPaused);
    visit("duration", settings.duration);
    visit("controlFifo", settings.controlFifo);
    visit("acknowledgementFifo", settings.acknowledgementFifo);
    visit("output", settings.output);
    visit("compression", settings.compressionLevel);
    visit("bufferSize", settings.bufferSize);
    visit("perfArguments", settings.perfArguments);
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
    } else if constexpr (std::is_same_v<Value, RecordSettings::Duration>) {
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

// The window's own file, which the command line reads too.
QSettings store() {
    return QSettings("emberscope", "emberscope");
}

// A set-up's environment may hold secrets. QSettings keeps the mode of a file that exists.
bool makeStorePrivate() {
    constexpr QFile::Permissions forOwner = QFile::ReadOwner | QFile::WriteOwner;
    QFile file(store().fileName());
    QDir().mkpath(QFileInfo(file).path());
    if (!file.exists())
        file.open(QFile::WriteOnly | QFile::NewOnly, forOwner);
    file.setPermissions(forOwner);
    return file.exists() && !QFileInfo(file).permissions().testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}

}  // namespace

QList<RecordSettings> pastSetups() {
    QList<RecordSettings> setups;
    for (const QString& text : store().value(settingsKey).toStringList()) {
        const QJsonObject object = QJsonDocument::fromJson(text.toUtf8()).object();
        RecordSettings settings;
        forEachField(settings, [&](const char* key, auto& value) {
            if (object.contains(key))
                fromJson(object[key], value);
        });
        if (!object.isEmpty() && settings.question <= Question::SystemCalls && settings.stacks <= StackMethod::None)
            setups << settings;
    }
    if (std::ranges::any_of(setups, [](const RecordSettings& setup) { return !setup.environment.isEmpty(); }))
        makeStorePrivate();
    return setups;
}

void rememberSetup(const RecordSettings& settings) {
    QJsonObject object;
    forEachField(settings, [&](const char* key, const auto& value) { object[key] = toJson(value); });
    if (!makeStorePrivate())
        object.remove("environment");
    QStringList texts = store().value(settingsKey).toStringList();
    texts.prepend(QJsonDocument(object).toJson(QJsonDocument::Compact));
    texts.removeDuplicates();
    store().setValue(settingsKey, texts.mid(0, maxRemembered));
}

void forgetSetups() {
    store().remove(settingsKey);
}

std::optional<RecordSettings> setupToVary(const Origin& origin) {
    QStringList words;
    for (const std::string& word : origin.commandLine)
        words << QString::fromStdString(word);
    const QStringList program = launchedProgram(words);
    const QList<RecordSettings> setups = pastSetups();
    for (const RecordSettings& setup : setups) {
        if (!setup.command.isEmpty() && program.mid(program.size() - setup.command.size()) == setup.command)
            return setup;
    }
    if (!program.isEmpty() && program != elevatedWorkload())
        return RecordSettings{.command = program, .output = {}};
    return setups.isEmpty() ? std::nullopt : std::optional(setups.front());
}

QString titleOfTarget(const RecordSettings& settings) {
    QString title = joinWords(settings.command);
    if (!settings.processes.isEmpty())
        title = Tr::tr("Process %1").arg(listOfIds(settings.processes));
    else if (!settings.threads.isEmpty())
        title = Tr::tr("Thread %1").arg(listOfIds(settings.threads));
    else if (!settings.cgroup.isEmpty())
        title = Tr::tr("The cgroup %1").arg(settings.cgroup);
    else if (!settings.cpus.isEmpty())
        title = Tr::tr("CPU %1").arg(settings.cpus);
    else if (settings.isSystemWide)
        title = Tr::tr("The whole system");
    return settings.host.isRemote() ? Tr::tr("%1 on %2").arg(title, settings.host.destination) : title;
}

}  // namespace ember
