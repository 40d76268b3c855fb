#include "core/formats/speedscope/speedscope_reader.h"

#include "core/formats/import/fractional_weights.h"
#include "core/formats/import/whole_input.h"
#include "core/formats/py_spy/py_spy_frames.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace ember {
namespace {

// The format leaves open what a frame's line is, so it is used only if the writer is known.
enum class LineMeaning : std::uint8_t { Unknown, Definition, Execution };

LineMeaning lineMeaningOf(const QString& writer) {
    if (QStringList{"py-spy", "rbspy"}.contains(writer))
        return LineMeaning::Execution;
    return QStringList{"emberscope", "speedscope", "pyinstrument"}.contains(writer) ? LineMeaning::Definition
                                                                                    : LineMeaning::Unknown;
}

class SpeedscopeReader {
public:
    SpeedscopeReader(const QJsonObject& file, Progress& progress)
        : m_progress(progress), m_writer(file["exporter"].toString().section('@', 0, 0)) {
        const QJsonArray frames = file["shared"]["frames"].toArray();
        const bool hasLines =
            std::ranges::any_of(frames, [](const QJsonValue& frame) { return frame["line"].toInt() > 0; });
        if (m_writer == "py-spy")
            m_pySpy.emplace(m_builder, m_lines, hasLines);
        for (const QJsonValue frame : frames) {
            const PySpyFrame place{frame["name"].toString().toStdString(), frame["file"].toString().toStdString(),
                                   std::uint32_t(std::max(frame["line"].toInt(), 0))};
            if (!m_pySpy)
                m_frames.emplace_back(locationOf(frame, place));
            else  // its frames without a file repeat the process and thread
                m_frames.push_back(place.file.empty() ? std::nullopt : std::optional(m_pySpy->locationOf(place)));
        }
    }

    void addProfile(const QJsonObject& profile) {
        m_name = profile["name"].toString();
        m_thread = m_builder.thread(threadOfProfile());
        chooseEvent(profile["unit"].toString());
        if (profile["type"].toString() == "sampled")
            addSamples(profile["samples"].toArray(), profile["weights"].toArray());
        else if (profile["type"].toString() == "evented")
            addEvents(profile["events"].toArray());
        else
            throw damaged();
    }

    Recording finish() && {
        if (m_columns.empty())
            throw Error(Tr::tr("no call stacks were found"));
        for (auto& [event, weights] : m_columns) {
            setWeights(event, weights);
            event.samples.count.resize(event.isSummed ? 0 : weights.size(), 1);
            m_builder.measurements().events.add(std::move(event));
        }
        m_lines.finish();
        return std::move(m_builder).finish(true);
    }

private:
    struct WeighedEvent {
        Event event;
        std::vector<StatedWeight> weights;
    };

    Error damaged() const { return Error(Tr::tr("the speedscope profile “%1” is invalid").arg(m_name)); }

    LocationId locationOf(const QJsonValue& frame, const PySpyFrame& place) {
        static const QRegularExpression dotnetMethod(R"(^[\w.-]+![^!]+\(.*\)$)");  // `Shop!Shop.Cart.Total(int32)`
        const std::string module = frame["module"].toString().toStdString();       // only we write it
        ImportedFrame imported{{.name = place.name, .file = place.file == module ? "" : place.file}};
        const LineMeaning meaning = lineMeaningOf(m_writer);
        if (meaning == LineMeaning::Definition) {
            imported.function.line = place.line;
            imported.function.qualifier = frame["col"].isDouble() ? std::to_string(frame["col"].toInt()) : "";
        } else if (meaning == LineMeaning::Execution) {
            std::tie(imported.file, imported.line) = std::tie(place.file, place.line);
        }
        if (m_writer.startsWith("Microsoft.Diagnostics") && frame["name"].toString().contains(dotnetMethod))
            imported.function.language = SourceLanguage::DotNet;
        return m_lines.location(m_builder.module(module), imported);
    }

    Thread threadOfProfile() const {
        static const QRegularExpression ofPySpy(R"re(^(?:Process (\d+) )?Thread (\d+) "(.+)"$)re");
        if (const QRegularExpressionMatch match = ofPySpy.match(m_name); match.hasMatch() && m_pySpy)
            return {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toStdString()};
        return {.name = m_name.toStdString()};
    }

    void chooseEvent(const QString& unit) {
        static const std::map<QString, std::tuple<const char*, Unit, double>> units{
            {"none", {"weight", Unit::Occurrences, 1}},  {"bytes", {"memory", Unit::Memory, 1}},
            {"nanoseconds", {"time", Unit::Time, 1}},    {"microseconds", {"time", Unit::Time, 1e3}},
            {"milliseconds", {"time", Unit::Time, 1e6}}, {"seconds", {"time", Unit::Time, 1e9}}};
        if (!units.contains(unit))
            throw damaged();
        Event event{.stackKind = StackKind::Text, .isSummed = !m_pySpy};
        std::tie(event.name, event.unit, m_factor) = units.at(unit);
        const auto unitOfColumn = [](const WeighedEvent& column) { return column.event.unit; };
        m_column = std::ranges::find(m_columns, event.unit, unitOfColumn) - m_columns.begin();
        if (m_column == m_columns.size())
            m_columns.push_back({std::move(event)});
    }

    std::size_t frameAt(const QJsonValue& index) const {
        if (index.toInteger(-1) < 0 || index.toInteger() >= std::ssize(m_frames))
            throw damaged();
        return index.toInteger();
    }

    StackId withFrame(StackId caller, std::size_t frame) {
        const std::optional<LocationId> location = m_frames[frame];
        return location ? m_builder.stack(caller, *location) : caller;
    }

    // An empty stack is time in which nothing ran.
    void add(StackId stack, double weight) {
        m_progress.throwIfCancelled();
        if (weight < 0)
            throw damaged();
        if (stack == StackId::Empty || weight == 0)
            return;
        auto& [event, weights] = m_columns[m_column];
        event.samples.stack.push_back(stack);
        event.samples.thread.push_back(m_thread);
        weights.push_back(event.unit == Unit::Occurrences ? weight : std::round(StatedWeight{weight} * m_factor));
    }

    void addSamples(const QJsonArray& stacks, const QJsonArray& weights) {
        if (stacks.size() != weights.size())
            throw damaged();
        for (qsizetype row = 0; row < stacks.size(); ++row) {
            if (!stacks[row].isArray())
                throw damaged();
            StackId stack = StackId::Empty;
            for (const QJsonArray frames = stacks[row].toArray(); const QJsonValue frame : frames)
                stack = withFrame(stack, frameAt(frame));
            if (stack == StackId::Empty && m_pySpy)
                stack = m_pySpy->stackWithoutFrames();
            add(stack, weights[row].toDouble(-1));
        }
    }

    // Frames are opened and closed; the time between two such events goes to the stack that is open.
    void addEvents(const QJsonArray& events) {
        std::vector<std::pair<std::size_t, StackId>> open;  // each frame, with the stack of its callers
        StackId stack = StackId::Empty;
        double before = events.isEmpty() ? 0 : events.first()["at"].toDouble();
        for (const QJsonValue event : events) {
            if (!event["at"].isDouble())
                throw damaged();
            const double at = event["at"].toDouble();
            add(stack, at - std::exchange(before, at));
            const std::size_t frame = frameAt(event["frame"]);
            if (event["type"].toString() == "O") {
                open.emplace_back(frame, stack);
                stack = withFrame(stack, frame);
            } else if (!open.empty() && open.back().first == frame) {
                stack = open.back().second;
                open.pop_back();
            } else {
                throw damaged();
            }
        }
        if (!open.empty())
            throw damaged();
    }

    Progress& m_progress;
    QString m_writer;
    ImportBuilder m_builder;
    ImportedLines m_lines{m_builder};
    std::optional<PySpyFrames> m_pySpy;
    std::vector<std::optional<LocationId>> m_frames;
    std::vector<WeighedEvent> m_columns;

    // Of the profile that is being read.
    QString m_name;
    ThreadId m_thread{};
    std::size_t m_column = 0;
    double m_factor = 1;
};

}  // namespace

bool looksLikeSpeedscope(Bytes start) {
    static const QRegularExpression mark(R"(\A\W*?\{[\s\S]*(speedscope\.app\\?/file-format-schema|)"
                                         R"re("type"\s*:\s*"(sampled|evented)"|"shared"\s*:\s*\{\s*"frames"))re");
    return QString::fromUtf8(asText(start)).contains(mark);
}

Recording readSpeedscope(Input input, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    const QJsonObject file = jsonContentOf(input);
    SpeedscopeReader reader(file, progress);
    for (const QJsonArray profiles = file["profiles"].toArray(); const QJsonValue profile : profiles)
        reader.addProfile(profile.toObject());
    return std::move(reader).finish();
}

}  // namespace ember
