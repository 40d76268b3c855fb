#include "core/formats/folded_writer.h"

#include "core/analysis/transform.h"
#include "core/present/units.h"

#include <QIODevice>

#include <algorithm>
#include <map>

namespace ember {
namespace {

// The format has no escapes, so what would end a field or a line is replaced.
std::string toField(std::string text) {
    std::ranges::replace(text, ';', ':');
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return text;
}

// Overloads, and namesakes in different modules, read the same here. Each is replaced by the first of them,
// so that no line appears twice.
CallTree mergeNamesakes(const CallTree& tree, const Table<FunctionId, std::string>& fields) {
    HashMap<std::string_view, FunctionId> firstWithField;
    Table<FunctionId, FunctionId> standIn;
    for (const FunctionId function : fields.ids())
        standIn.add(firstWithField.try_emplace(fields[function], function).first->second);

    CallTree::Builder builder;
    Table<NodeId, NodeId> targets(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root))
        targets[node] = builder.child(targets[tree.parent(node)], standIn[tree.function(node)], false);
    return std::move(builder).finish(tree, std::move(targets));
}

std::map<std::string, std::vector<std::uint32_t>> rowsByThreadName(const Recording& recording,
                                                                   const Selection& selection) {
    std::map<std::string, std::vector<std::uint32_t>> groups;
    Table<ThreadId, std::vector<std::uint32_t>*> groupOf;
    for (const Thread& thread : recording.threads())
        groupOf.add(&groups[toField(thread.name)]);
    for (const std::uint32_t row : selection.rows)
        groupOf[selection.samples->thread[row]]->push_back(row);
    return groups;
}

// Keeps the last line's text, since the next node in preorder shares most of it.
class LineWriter {
public:
    LineWriter(const CallTree& tree, const Table<FunctionId, std::string>& fields, std::uint8_t decimals,
               QIODevice& out)
        : m_tree(tree), m_fields(fields), m_decimals(decimals), m_out(out) {}

    void startThread(const std::string& name) {
        m_line = name.empty() ? name : name + ';';
        m_path = {{NodeId::Root, m_line.size()}};
    }

    // Nodes must come in ascending order.
    void write(NodeId node, Weight weight) {
        moveTo(node);
        m_buffer.append(m_line).back() = ' ';
        m_buffer.append(plainNumber(weight, m_decimals)) += '\n';
        if (m_buffer.size() >= bufferSize)
            flush();
    }

    void flush() {
        if (m_out.write(m_buffer.data(), std::ssize(m_buffer)) != std::ssize(m_buffer))
            throw Error(m_out.errorString());
        m_buffer.clear();
    }

private:
    static constexpr std::size_t bufferSize = 1 << 18;

    struct Step {
        NodeId node;
        std::size_t lineSize;
    };

    void moveTo(NodeId node) {
        while (m_tree.subtreeEnd(m_path.back().node) <= node)
            m_path.pop_back();
        m_line.resize(m_path.back().lineSize);
        const auto kept = std::ssize(m_path);
        for (const NodeId shared = m_path.back().node; node != shared; node = m_tree.parent(node))
            m_path.push_back({node, 0});
        std::reverse(m_path.begin() + kept, m_path.end());
        for (Step& step : std::span(m_path).subspan(kept)) {
            m_line.append(m_fields[m_tree.function(step.node)]) += ';';
            step.lineSize = m_line.size();
        }
    }

    const CallTree& m_tree;
    const Table<FunctionId, std::string>& m_fields;
    std::uint8_t m_decimals;
    QIODevice& m_out;
    std::vector<Step> m_path;
    std::string m_line;  // each field is followed by `;`
    std::string m_buffer;
};

}  // namespace

std::size_t writeFolded(const Recording& recording, const Filter& filter, Measure measure, QIODevice& out) {
    Table<FunctionId, std::string> fields;
    for (const Function& function : recording.functions())
        fields.add(toField(function.name));
    const CallTree tree = mergeNamesakes(treeFor(recording, filter), fields);
    const Selection selection = selectSamples(recording, filter, tree);

    const SampleTable& samples = *selection.samples;
    LineWriter writer(tree, fields, measure == Measure::Period ? recording.events()[filter.event].decimals : 0, out);
    Table<NodeId, Weight> weights(tree.size());
    std::vector<NodeId> weighted;
    for (const auto& [threadName, rows] : rowsByThreadName(recording, selection)) {
        weighted.clear();
        for (const std::uint32_t row : rows) {
            const NodeId node = tree.nodeOf(samples.stack[row]);
            const Weight weight = measureOf(samples, row, measure);
            if (weights[node] == 0 && weight > 0)
                weighted.push_back(node);
            weights[node] += weight;
        }
        std::ranges::sort(weighted);
        writer.startThread(threadName);
        for (const NodeId node : weighted)
            writer.write(node, std::exchange(weights[node], 0));
    }
    writer.flush();
    return selection.rows.size();
}

}  // namespace ember
