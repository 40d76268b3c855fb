#include "core/formats/folded/folded_writer.h"

#include "core/jobs/pipeline.h"
#include "core/query/filter/interpreter_frames.h"
#include "core/query/filter/transform.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <QIODevice>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <algorithm>
#include <map>

namespace ember {
namespace {

// The format has no escapes, so separators and line breaks are replaced.
std::string toField(std::string text) {
    std::ranges::replace(text, ';', ':');
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    const bool isAscii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? text : printable(text).toStdString();
}

Table<FunctionId, std::string> fieldsOf(const Recording& recording) {
    Table<FunctionId, std::string> fields;
    for (const Function& function : recording.functions())
        fields.add(toField(function.name));
    return fields;
}

// Overloads and namesakes print identically, so each is mapped to the first, and no line appears twice.
CallTree treeWithoutNamesakes(const Recording& recording, const Filter& filter,
                              const Table<FunctionId, std::string>& fields) {
    HashMap<std::string_view, FunctionId> firstWithField;
    Table<FunctionId, FunctionId> standIn;
    for (const FunctionId function : fields.ids())
        standIn.add(firstWithField.try_emplace(fields[function], function).first->second);

    if (filter.stackSteps().empty() &&
        !hidesInterpreter(recording, filter)) {  // no step needs to tell them apart, so one tree is enough
        FrameChains chains;
        std::vector<FunctionId> chain;
        for (const LocationId location : recording.locations().ids()) {
            chain.clear();
            for (const FunctionId function : recording.chains()[location])
                chain.push_back(standIn[function]);
            chains.add(chain);
        }
        return {recording.stacks(), chains};
    }
    const CallTree tree = treeFor(recording, filter);
    CallTree::Builder builder;
    Table<NodeId, NodeId> targets(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root))
        targets[node] = builder.child(targets[tree.parent(node)], standIn[tree.function(node)], false);
    return std::move(builder).finish(tree, std::move(targets));
}

std::map<std::string, std::vector<std::uint32_t>> rowsByThreadName(const Recording& recording,
                                                                   const Selection& selection) {
    std::map<std::string, std::vector<std::uint32_t>> groups;
    // Rows are in time order, so a thread's name seldom differs from that of its last row.
    Table<ThreadId, std::pair<const std::string*, std::vector<std::uint32_t>*>> latest(recording.threads().size());
    for (const std::uint32_t row : selection.rows) {
        auto& [name, group] = latest[selection.samples->thread[row]];
        if (const std::string* now = &recording.threadNameAt(*selection.samples, row); now != name) {
            name = now;
            group = &groups[toField(*now)];
        }
        group->push_back(row);
    }
    return groups;
}

// Produces the text in chunks. It keeps the last line, since the next node in preorder shares most of it.
class FoldedText {
public:
    FoldedText(const Recording& recording, const Filter& filter, Measure measure)
        : m_fields(fieldsOf(recording)),
          m_tree(treeWithoutNamesakes(recording, filter, m_fields)),
          m_selection(selectSamples(recording, filter, m_tree)),
          m_threads(rowsByThreadName(recording, m_selection)),
          m_rowCount(std::exchange(m_selection.rows, {}).size()),
          m_measure(measure),
          m_decimals(measure == Measure::Period ? recording.events()[filter.event].decimals : 0),
          m_weights(m_tree.size()) {}

    std::size_t rowCount() const { return m_rowCount; }

    std::optional<std::string> nextPiece() {
        // Small enough to stay in the CPU cache until written. The kernel writes whole, aligned chunks a third faster.
        constexpr std::size_t pieceSize = 1 << 18;
        std::string piece;
        piece.reserve(pieceSize + (pieceSize / 8));
        piece = m_overhang;
        while (piece.size() < pieceSize && (m_next < m_weighted.size() || startThread())) {
            const NodeId node = m_weighted[m_next++];
            moveTo(node);
            if (m_line.starts_with("# ") || m_line == "#;")  // or it would be a comment
                piece += ' ';
            piece.append(m_line).back() = ' ';
            piece.append(plainNumber(std::exchange(m_weights[node], 0), m_decimals)) += '\n';
        }
        m_overhang.assign(piece, std::min(piece.size(), pieceSize));
        piece.resize(piece.size() - m_overhang.size());
        return piece.empty() ? std::nullopt : std::optional(std::move(piece));
    }

private:
    struct Step {
        NodeId node;
        std::size_t lineSize;
    };

    // Advances to the next thread that has any weight.
    bool startThread() {
        m_weighted.clear();
        m_next = 0;
        for (; m_weighted.empty() && !m_threads.empty(); m_threads.erase(m_threads.begin())) {
            const auto& [name, rows] = *m_threads.begin();
            std::vector<NodeId> nodes(rows.size());  // in a pass of its own, the cache misses overlap
            std::ranges::transform(rows, nodes.begin(),
                                   [&](std::uint32_t row) { return m_tree.nodeOf(m_selection.samples->stack[row]); });
            for (std::size_t index = 0; index < rows.size(); ++index) {
                const NodeId node = nodes[index];
                const Weight weight = measureOf(*m_selection.samples, rows[index], m_measure);
                if (m_weights[node] == 0 && weight > 0)
                    m_weighted.push_back(node);
                m_weights[node] += weight;
            }
            m_line = name.empty() ? name : name + ';';
        }
        boost::sort::pdqsort_branchless(m_weighted.begin(), m_weighted.end());
        m_path = {{NodeId::Root, m_line.size()}};
        return !m_weighted.empty();
    }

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

    Table<FunctionId, std::string> m_fields;
    CallTree m_tree;
    Selection m_selection;                                        // its rows have moved to m_threads
    std::map<std::string, std::vector<std::uint32_t>> m_threads;  // those not yet written
    std::size_t m_rowCount;
    Measure m_measure;
    std::uint8_t m_decimals;

    Table<NodeId, Weight> m_weights;
    std::vector<NodeId> m_weighted;  // in the current thread, ascending
    std::size_t m_next = 0;
    std::vector<Step> m_path;
    std::string m_line;      // each field is followed by `;`
    std::string m_overhang;  // what did not fit into the last piece
};

}  // namespace

// Writing the text takes as long as formatting it, so each gets a thread.
std::size_t writeFolded(const Profile& profile, Measure measure, QIODevice& out) {
    FoldedText text(profile.recording(), profile.filter(), measure);
    const auto write = [&](const std::string& piece) {
        if (out.write(piece.data(), std::ssize(piece)) != std::ssize(piece))
            throw Error(out.errorString());
    };
    Pipeline<std::string, std::string>::run(std::min(2, defaultWorkerCount()),
                                            {.produce = [&] { return text.nextPiece(); },
                                             .makeTransform = [] { return [](std::string piece) { return piece; }; },
                                             .consume = write});
    return text.rowCount();
}

}  // namespace ember
