#include "core/formats/cpuprofile/cpuprofile_reader.h"

#include "core/formats/import/imported_lines.h"
#include "core/formats/import/whole_input.h"
#include "core/runtimes/jit_names.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>
#include <numbers>
#include <numeric>

namespace ember {
namespace {

Error damagedCpuProfile() {
    return Error(Tr::tr("invalid .cpuprofile: the samples, timestamps and nodes are inconsistent"));
}

Nanoseconds fromMicroseconds(double time) {
    if (time < 0 || time * 1000 >= double(latestTime))
        throw damagedCpuProfile();
    return static_cast<Nanoseconds>(std::round(time * 1000.0L));
}

struct CallFrame {
    int line = -1;  // from 0; -1 for none
    int column = 0;
    QString name;
    QString url;

    bool operator<(const CallFrame& other) const {
        return std::tie(line, column, name, url) < std::tie(other.line, other.column, other.name, other.url);
    }
};

Function functionOfCallFrame(const CallFrame& frame) {
    const bool isOfScript = !frame.url.isEmpty() || frame.line >= 0;
    return {.name = frame.name.isEmpty() ? "(anonymous)" : frame.name.toStdString(),
            .file = pathOfScript(frame.url.toStdString()),
            .line = static_cast<std::uint32_t>(std::max(frame.line, -1)) + 1,
            .qualifier = std::to_string(frame.column),
            .language = isOfScript ? SourceLanguage::JavaScript : SourceLanguage::Native};
}

// A stride with which `index * stride % count` visits each index once, and any run of indices is spread evenly.
std::uint64_t scatteringStride(std::uint64_t count) {
    auto stride = std::uint64_t(double(count) / std::numbers::phi);
    while (std::gcd(stride, count) != 1)
        ++stride;
    return stride;
}

// The call tree that the samples point into.
class V8Nodes {
public:
    V8Nodes(const QJsonArray& nodes, ImportBuilder& builder, ImportedLines& lines)
        : m_builder(builder), m_lines(lines) {
        for (const QJsonValue node : nodes) {
            const qint64 id = node["id"].toInteger();
            m_nodes[id].content = node.toObject();
            if (node["parent"].isDouble())
                m_nodes[id].parent = node["parent"].toInteger();
            for (const QJsonArray children = node["children"].toArray(); const QJsonValue child : children)
                m_nodes[child.toInteger()].parent = id;
        }
    }

    // V8 counts a node's samples by line, but does not say which sample was on which. So they are dealt out evenly.
    std::vector<StackId> stacksOfSamples(qint64 id, std::size_t count) {
        Node& leaf = nodeOf(id);
        if (!leaf.parent)  // the root is not a function
            return std::vector<StackId>(count, m_builder.stack({}));
        const StackId caller = stackOf(*leaf.parent);
        std::vector<StackId> stacks(count, m_builder.stack(caller, locationOf(leaf, 0)));
        const QJsonArray lines = leaf.content.value("positionTicks").toArray();
        const auto ticksOf = [](const QJsonValue& line) { return double(std::max(line["ticks"].toInt(), 0)); };
        double allTicks = 0;
        for (const QJsonValue line : lines)
            allTicks += ticksOf(line);
        allTicks = std::max({allTicks, leaf.content.value("hitCount").toDouble(), 1.0});

        const std::uint64_t stride = scatteringStride(count);
        std::uint64_t dealt = 0;
        for (double ticks = 0; const QJsonValue line : lines) {
            ticks += ticksOf(line);
            const StackId stack = m_builder.stack(caller, locationOf(leaf, std::max(line["line"].toInt(), 0)));
            for (; double(dealt) < std::round(double(count) * ticks / allTicks); ++dealt)
                stacks[dealt * stride % count] = stack;
        }
        return stacks;
    }

private:
    using Functions = std::map<CallFrame, std::map<std::uint32_t, LocationId>>;  // with the locations of their lines

    struct Node {
        QJsonObject content;  // empty for a node that is referenced but not defined
        std::optional<qint64> parent;
        StackId stack = StackId::Empty;             // as a caller; computed on first use
        Functions::value_type* function = nullptr;  // likewise
    };

    StackId stackOf(qint64 id) {
        std::vector<Node*> path;
        Node* node = &nodeOf(id);
        for (; node->parent && node->stack == StackId::Empty; node = &nodeOf(*node->parent)) {
            if (path.size() == m_nodes.size())
                throw damagedCpuProfile();
            path.push_back(node);
        }
        StackId stack = node->stack;
        for (Node* callee : path | std::views::reverse)
            stack = callee->stack = m_builder.stack(stack, locationOf(*callee, 0));
        return stack;
    }

    // Minified code has many functions of one name on one line.
    LocationId locationOf(Node& node, std::uint32_t line) {
        if (!node.function) {
            const QJsonObject frame = node.content.value("callFrame").toObject();
            const CallFrame key{frame["lineNumber"].toInt(-1), frame["columnNumber"].toInt(),
                                frame["functionName"].toString(), frame["url"].toString()};
            node.function = &*m_functions.try_emplace(key).first;
        }
        auto& [frame, locations] = *node.function;
        const auto [known, isNew] = locations.try_emplace(line);
        if (isNew) {
            const Function function = functionOfCallFrame(frame);
            // What has no script is the engine's own, and its lines are its caller's.
            known->second =
                m_lines.location(m_builder.module(""), {function, function.file, function.file.empty() ? 0 : line});
        }
        return known->second;
    }

    Node& nodeOf(qint64 id) {
        const auto found = m_nodes.find(id);
        if (found == m_nodes.end() || found->second.content.isEmpty())
            throw damagedCpuProfile();
        return found->second;
    }

    ImportBuilder& m_builder;
    ImportedLines& m_lines;
    HashMap<qint64, Node> m_nodes;
    Functions m_functions;
};

}  // namespace

bool looksLikeCpuProfile(Bytes start) {
    static const QRegularExpression mark(R"(\A\W*?\{[^{]*"nodes"\s*:\s*\[\s*\{[^{]*"callFrame")");
    return QString::fromUtf8(asText(start)).contains(mark);
}

Recording readCpuProfile(Input input, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    const QJsonObject profile = jsonContentOf(input);
    const QJsonArray leaves = profile["samples"].toArray();
    const QJsonArray deltas = profile["timeDeltas"].toArray();
    if (!profile["samples"].isArray() || leaves.size() != deltas.size())
        throw damagedCpuProfile();

    ImportBuilder builder;
    ImportedLines lines(builder);
    V8Nodes nodes(profile["nodes"].toArray(), builder, lines);
    std::map<qint64, std::vector<std::size_t>> rowsOfNode;
    Event event{.name = "time", .unit = Unit::Time, .stackKind = StackKind::Text};
    SampleTable& samples = event.samples;
    double time = profile["startTime"].toDouble();
    for (qsizetype row = 0; row < leaves.size(); ++row) {
        progress.report(double(row) / double(leaves.size()));
        if (!deltas[row].isDouble())
            throw damagedCpuProfile();
        time += deltas[row].toDouble();
        samples.time.push_back(fromMicroseconds(time));
        rowsOfNode[leaves[row].toInteger()].push_back(row);
    }
    samples.stack.resize(leaves.size());
    for (const auto& [node, rows] : rowsOfNode) {
        const std::vector<StackId> stacks = nodes.stacksOfSamples(node, rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index)
            samples.stack[rows[index]] = stacks[index];
    }
    samples.thread.resize(samples.size(), builder.thread({}));
    samples.sortByTime();  // a delta may be negative
    const Nanoseconds end = fromMicroseconds(profile["endTime"].toDouble());
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const Nanoseconds next = row + 1 < samples.size() ? samples.time[row + 1] : std::max(end, samples.time[row]);
        samples.weight.push_back(next - samples.time[row]);
    }
    builder.measurements().events.add(std::move(event));
    lines.finish();
    return std::move(builder).finish(true);
}

}  // namespace ember
