#include "core/formats/firefox/firefox_reader.h"

#include "core/formats/firefox/firefox_frames.h"
#include "core/formats/import/fractional_weights.h"
#include "core/formats/import/whole_input.h"

#include <QRegularExpression>

#include <cmath>
#include <deque>

namespace ember {
namespace {

constexpr int oldestFirefoxVersion = 41;
constexpr int newestFirefoxVersion = 75;
constexpr double nanosecondsPerMillisecond = 1e6;

// A number or a text. samply writes `12.1` for the second use of an id, as after `exec`.
std::pair<Pid, std::uint32_t> taskIdOf(const QJsonValue& id) {
    if (!id.isString())
        return {id.toInt(), 0};
    return {id.toString().section('.', 0, 0).toInt(), id.toString().section('.', 1).toUInt()};
}

// samply's `--per-cpu-threads` lists every sample again, under a made-up process.
bool repeatsOtherThreads(const QJsonObject& thread) {
    return taskIdOf(thread["pid"]).first == 0 && thread["processName"].toString() == "CPU";
}

// Collects the samples of all threads, as an event for each kind of weight.
class FirefoxSamples {
public:
    FirefoxSamples(const QJsonValue& meta, ImportBuilder& builder) : m_builder(builder) {
        const QString unit = meta["sampleUnits"]["threadCPUDelta"].toString();  // on Windows, cycles of no fixed length
        m_cpuFactor = unit == "µs" ? 1000 : int{unit == "ns"};
    }

    void addThread(const QJsonObject& thread, std::span<const StackId> stackOfRow) {
        const QJsonValue samples = thread["samples"];
        const QJsonArray stacks = samples["stack"].toArray();
        const QJsonArray weights = samples["weight"].toArray();
        const QJsonArray cpuTimes = samples["threadCPUDelta"].toArray();
        const bool hasDeltas = samples["timeDeltas"].isArray();
        const QJsonArray times = samples[hasDeltas ? "timeDeltas" : "time"].toArray();
        if (!samples["stack"].isArray())
            throw invalidFirefoxProfile("samples");
        if (stacks.isEmpty())
            return;
        const auto [pid, program] = taskIdOf(thread["pid"]);
        const ThreadId id = m_builder.measurements().threads.add({.pid = pid,
                                                                  .tid = taskIdOf(thread["tid"]).first,
                                                                  .name = thread["name"].toString().toStdString(),
                                                                  .program = program});

        Column& weighed = columnOf(samples["weightType"].toString("samples"));
        double time = 0;
        for (qsizetype row = 0; row < stacks.size(); ++row) {
            if (!times.at(row).isDouble())
                throw invalidFirefoxProfile("time");
            time = times[row].toDouble() + (hasDeltas ? time : 0);
            const qint64 index = stacks[row].toInteger(-1);
            if (!stacks[row].isNull() && (index < 0 || index >= std::ssize(stackOfRow)))
                throw invalidFirefoxProfile("stack");
            const StackId stack = index < 0 ? m_builder.stack({}) : stackOfRow[index];
            if (!weights.isEmpty() && !weights.at(row).isDouble())
                throw invalidFirefoxProfile("weight");
            add(weighed, {stack, id, time}, weights.at(row).toDouble(1));
            add(m_cpu, {stack, id, time}, std::max(cpuTimes.at(row).toDouble(), 0.0) * m_cpuFactor);
        }
    }

    void finish() && {
        if (m_columns.empty())
            columnOf("samples");
        for (Column& column : m_columns)
            addEvent(std::move(column));
        if (!m_cpu.weights.empty())
            addEvent(std::move(m_cpu));
    }

private:
    struct Row {
        StackId stack{};
        ThreadId thread{};
        double time = 0;  // in milliseconds, from a start that may be later
    };

    struct Column {
        Event event;
        double factor = 1;
        std::vector<double> times;
        std::vector<StatedWeight> weights;
    };

    Column& columnOf(const QString& type) {
        static const std::map<QString, std::tuple<const char*, Unit, double>> types{
            {"samples", {"samples", Unit::Samples, 1}},
            {"tracing-ms", {"time", Unit::Time, nanosecondsPerMillisecond}},
            {"bytes", {"memory", Unit::Memory, 1}}};
        if (!types.contains(type))
            throw invalidFirefoxProfile("weightType");
        const auto [name, unit, factor] = types.at(type);
        const auto found = std::ranges::find(m_columns, unit, [](const Column& column) { return column.event.unit; });
        return found != m_columns.end() ? *found : m_columns.emplace_back(Column{{.name = name, .unit = unit}, factor});
    }

    void add(Column& column, Row row, double weight) {
        if (weight < 0)
            throw Error(Tr::tr("it has negative weights, as a comparison does; open one of the two original profiles"));
        if (weight == 0)
            return;
        column.event.samples.stack.push_back(row.stack);
        column.event.samples.thread.push_back(row.thread);
        column.times.push_back(row.time);
        column.weights.push_back(column.event.unit == Unit::Time ? std::round(weight * column.factor) : weight);
        m_start = std::min(m_start, row.time);
    }

    // One row stands for all the samples that a sleeping thread would have had.
    void addEvent(Column column) {
        Event& event = column.event;
        event.stackKind = StackKind::Text;
        for (const double time : column.times) {
            const double sinceStart = std::round((time - m_start) * nanosecondsPerMillisecond);
            if (!std::isfinite(sinceStart) || sinceStart >= double(latestTime))
                throw invalidFirefoxProfile("time");
            event.samples.time.push_back(static_cast<Nanoseconds>(sinceStart));
        }
        setWeights(event, column.weights);
        event.isSummed = event.decimals > 0;
        if (event.unit == Unit::Samples && !event.isSummed && event.samples.totalWeight() != event.samples.size())
            event.samples.count = event.samples.weight;
        m_builder.measurements().events.add(std::move(event));
    }

    ImportBuilder& m_builder;
    std::vector<Column> m_columns;
    Column m_cpu{{.name = "cpu", .unit = Unit::Time}};
    double m_cpuFactor = 0;  // to nanoseconds
    double m_start = 0;
};

void checkFirefoxVersion(const QJsonValue& meta) {
    const int version = meta["preprocessedProfileVersion"].toInt();
    if (version < oldestFirefoxVersion || version > newestFirefoxVersion) {
        throw Error(Tr::tr("it is Firefox Profiler JSON of version %1, but this Emberscope reads versions %2 to %3")
                        .arg(version)
                        .arg(oldestFirefoxVersion)
                        .arg(newestFirefoxVersion));
    }
}

}  // namespace

bool looksLikeFirefoxProfile(Bytes start) {
    static const QRegularExpression mark(R"(\A\W*?\{[\s\S]*"preprocessedProfileVersion"\s*:)");
    return QString::fromUtf8(asText(start)).contains(mark);
}

Recording readFirefoxProfile(Input input, const Path& path, const LoadOptions& options, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    const QJsonObject profile = jsonContentOf(input);
    checkFirefoxVersion(profile["meta"]);
    if (!profile["threads"].isArray())
        throw invalidFirefoxProfile("threads");
    std::vector<QJsonObject> threads;
    for (const QJsonArray all = profile["threads"].toArray(); const QJsonValue thread : all) {
        if (!repeatsOtherThreads(thread.toObject()))
            threads.push_back(thread.toObject());
    }

    ImportBuilder builder;
    FirefoxFrames frames(profile["libs"].toArray(), builder);
    const bool sharesTables = profile["shared"]["stackTable"].isObject();
    std::deque<FirefoxTables> tables;
    for (const QJsonObject& owner : sharesTables ? std::vector{profile["shared"].toObject()} : threads) {
        progress.throwIfCancelled();
        frames.noteAddresses(tables.emplace_back(owner, profile));
    }
    frames.symbolize(path, options, progress);

    FirefoxSamples samples(profile["meta"], builder);
    std::vector<StackId> stacks;
    for (std::size_t index = 0; index < threads.size(); ++index) {
        progress.throwIfCancelled();
        if (index < tables.size())
            stacks = frames.stacksOf(tables[index]);
        samples.addThread(threads[index], stacks);
    }
    std::move(samples).finish();
    frames.finish();
    return std::move(builder).finish(options.inlineFrames);
}

}  // namespace ember
