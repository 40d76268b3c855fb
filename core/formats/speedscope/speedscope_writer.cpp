#include "core/formats/speedscope/speedscope_writer.h"

#include "core/table/json_writer.h"
#include "core/table/units.h"

#include <QIODevice>

namespace ember {
namespace {

// Consecutive samples with the same stack are written as one.
struct Run {
    NodeId node{};
    Weight weight = 0;
};

class SpeedscopeWriter {
public:
    SpeedscopeWriter(const Recording& recording, const CallTree& tree, const Event& event, QIODevice& out)
        : m_recording(recording), m_tree(tree), m_event(event), m_out(out) {}

    void add(std::string_view text) {
        constexpr std::size_t piece = 1 << 18;
        if (m_text.append(text).size() >= piece)
            flush();
    }

    void flush() {
        m_out.write(m_text.data(), std::ssize(m_text));
        m_text.clear();
    }

    void addProfile(const std::string& name, std::span<const Run> runs) {
        static constexpr std::array units{"none", "nanoseconds", "none", "bytes"};
        add(R"({"type": "sampled", "name": )" + toJson(name) + R"(, "unit": ")" + units.at(raw(m_event.unit)) +
            R"(", "samples": [)");
        for (const Run& run : runs) {
            add(&run == runs.data() ? "\n" : ",\n");
            addStack(run.node);
        }
        add(R"(], "weights": [)");
        Weight total = 0;
        for (const Run& run : runs) {
            add((&run == runs.data() ? "" : ",") + plainNumber(run.weight, m_event.decimals));
            total += run.weight;
        }
        add(R"(], "startValue": 0, "endValue": )" + plainNumber(total, m_event.decimals) + '}');
    }

    // Writes the frames that the profiles so far have used.
    void addFrames() {
        for (const FunctionId& id : m_frames) {
            const Function& function = m_recording.functions()[id];
            const Module& module = m_recording.moduleOf(id);
            const std::string& file = function.file.empty() ? module.path : function.file;
            add((&id == m_frames.data() ? "\n{\"name\": " : ",\n{\"name\": ") + toJson(function.name) +
                (file.empty() ? "" : ", \"file\": " + toJson(file)));
            if (function.line > 0 && !function.file.empty())
                add(", \"line\": " + std::to_string(function.line));
            add(module.hasCode() || module.isScript() ? ", \"module\": " + toJson(module.path) + '}' : "}");
        }
    }

private:
    void addStack(NodeId leaf) {
        m_path.clear();
        for (NodeId node = leaf; node != NodeId::Root; node = m_tree.parent(node)) {
            const auto [known, isNew] = m_indices.try_emplace(m_tree.function(node), m_frames.size());
            if (isNew)
                m_frames.push_back(known->first);
            m_path.push_back(known->second);
        }
        m_text += '[';
        for (std::size_t depth = m_path.size(); depth-- > 0;)
            m_text.append(std::to_string(m_path[depth])) += depth == 0 ? ']' : ',';
    }

    const Recording& m_recording;
    const CallTree& m_tree;
    const Event& m_event;
    QIODevice& m_out;
    std::string m_text;
    std::vector<FunctionId> m_frames;
    HashMap<FunctionId, std::size_t> m_indices;
    std::vector<std::size_t> m_path;
};

// The samples that one thread had under one name.
struct NamedRuns {
    ThreadId thread{};
    std::string name;
    Weight weight = 0;
    std::vector<Run> runs;
};

// The heaviest first.
std::vector<NamedRuns> runsByThreadName(const Recording& recording, const Selection& selection, const CallTree& tree,
                                        Measure measure) {
    const SampleTable& samples = *selection.samples;
    HashMap<std::pair<ThreadId, std::string_view>, std::size_t> indices;
    std::vector<NamedRuns> all;
    for (const std::uint32_t row : selection.rows) {
        const std::string& name = recording.threadNameAt(samples, row);
        const auto [known, isNew] = indices.try_emplace({samples.thread[row], name}, all.size());
        NamedRuns& own = isNew ? all.emplace_back(NamedRuns{samples.thread[row], name}) : all[known->second];
        if (const NodeId node = tree.nodeOf(samples.stack[row]); own.runs.empty() || own.runs.back().node != node)
            own.runs.push_back({node});
        own.runs.back().weight += measureOf(samples, row, measure);
        own.weight += samples.weight[row];
    }
    std::ranges::stable_sort(all, [](const NamedRuns& a, const NamedRuns& b) {
        return std::tie(b.weight, a.thread) < std::tie(a.weight, b.thread);
    });
    return all;
}

std::string titleOf(const Recording& recording, const NamedRuns& named) {
    const Thread& thread = recording.threads()[named.thread];
    const std::string& source = recording.originOf(thread).name;
    return (source.empty() ? "" : source + ": ") + named.name + " (" + std::to_string(thread.tid) + ')';
}

}  // namespace

std::size_t writeSpeedscope(const Profile& profile, Measure measure, const std::string& title, QIODevice& out) {
    const Recording& recording = profile.recording();
    const CallTree& tree = profile.tree();
    const Selection& selection = profile.selection();
    const Event counted{.unit = Unit::Samples};
    SpeedscopeWriter writer(recording, tree, measure == Measure::Period ? profile.event() : counted, out);
    writer.add(
        R"({"$schema": "https://www.speedscope.app/file-format-schema.json", "exporter": "emberscope@)" EMBER_VERSION
        R"(", "name": )" +
        toJson(title) + R"(, "profiles": [)");
    const char* separator = "\n";
    for (const NamedRuns& named : runsByThreadName(recording, selection, tree, measure)) {
        writer.add(std::exchange(separator, ",\n"));
        writer.addProfile(named.name.empty() ? title : titleOf(recording, named), named.runs);
    }
    if (selection.rows.empty())  // speedscope cannot open a file without a profile
        writer.addProfile(title, {});
    writer.add(R"(], "shared": {"frames": [)");
    writer.addFrames();
    writer.add("]}}\n");
    writer.flush();
    return selection.rows.size();
}

}  // namespace ember
