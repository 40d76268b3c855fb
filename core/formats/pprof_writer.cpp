#include "core/formats/pprof_writer.h"

#include "core/analysis/transform.h"
#include "core/combine/event_matching.h"
#include "core/formats/pprof_profile.h"

#include <QIODevice>

#include <libdeflate.h>

namespace ember {
namespace {

namespace pprof = protobuf::pprof;

std::string gzipped(std::string_view bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(3), &libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    std::string packed(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

std::string unitOf(const Event& event) {
    if (event.decimals > 0)
        return std::string(pprof::fractionUnit) + std::to_string(event.decimals);
    if (event.unit == Unit::Time)
        return "nanoseconds";
    return event.unit == Unit::Memory ? "bytes" : "count";
}

class PprofBuilder {
public:
    PprofBuilder(const Recording& recording, const CallTree& tree)
        : m_recording(recording), m_tree(tree), m_locationOf(tree.size()), m_isListed(recording.functions().size()) {
        text("");
        for (const ModuleId id : recording.modules().ids()) {
            const Module& module = recording.modules()[id];
            m_profile.mappings.push_back({raw(id) + 1ULL, text(module.path), text(module.buildId), true});
        }
        for (const Thread& thread : recording.threads()) {
            if (thread.tid == thread.pid)
                m_processNames[thread.process()] = thread.name;
        }
    }

    // Servers know CPU time as `cpu`.
    void setTypes(const Event& event, bool hasCounts, bool hasWeights, Weight period) {
        if (hasCounts)
            m_profile.sampleTypes.push_back({text("samples"), text("count")});
        if (hasWeights) {
            const bool isCpuTime = event.unit == Unit::Time && measurandOf(event).name == "cpu-clock";
            m_profile.sampleTypes.push_back({text(isCpuTime ? "cpu" : event.name), text(unitOf(event))});
            if (isCpuTime)
                m_profile.comments.push_back(text(std::string(pprof::eventComment) + event.name));
        }
        m_profile.periodType = m_profile.sampleTypes.back();
        m_profile.period = period;
    }

    void addSample(ThreadId thread, std::string_view threadName, NodeId leaf, std::vector<std::uint64_t> values) {
        pprof::Sample sample{.values = std::move(values),
                             .labels = labelsOf(m_recording.threads()[thread], threadName)};
        for (NodeId node = leaf; node != NodeId::Root; node = m_tree.parent(hostOf(node)))
            sample.locations.push_back(locationOf(node));
        m_profile.samples.push_back(std::move(sample));
    }

    pprof::Profile& profile() { return m_profile; }

private:
    pprof::Text text(const std::string& string) {
        const auto [known, isNew] = m_texts.try_emplace(string, m_profile.strings.size());
        if (isNew)
            m_profile.strings.push_back(QString::fromStdString(string).toStdString());  // protobuf demands UTF-8
        return known->second;
    }

    std::vector<pprof::Label> labelsOf(const Thread& thread, std::string_view name) {
        const Origin& origin = m_recording.originOf(thread);
        const auto spell = [](Pid id) { return id == 0 ? std::string() : std::to_string(id); };
        std::vector<pprof::Label> labels;
        for (const auto& [key, value] : {std::pair("host", origin.host),
                                         {"source", origin.name},
                                         {"process", m_processNames[thread.process()]},
                                         {"pid", spell(thread.pid)},
                                         {"thread", std::string(name)},
                                         {"tid", spell(thread.tid)}}) {
            if (!value.empty())
                labels.push_back({text(key), text(value)});
        }
        return labels;
    }

    ModuleId moduleOf(NodeId node) const { return m_recording.functions()[m_tree.function(node)].module; }

    // A filter may have taken the real host away.
    NodeId hostOf(NodeId node) const {
        while (m_tree.isInlined(node) && m_tree.parent(node) != NodeId::Root &&
               moduleOf(m_tree.parent(node)) == moduleOf(node))
            node = m_tree.parent(node);
        return node;
    }

    std::uint64_t locationOf(NodeId leaf) {
        if (m_locationOf[leaf] != 0)
            return m_locationOf[leaf];
        std::vector<FunctionId> chain;
        for (NodeId node = leaf, end = m_tree.parent(hostOf(leaf)); node != end; node = m_tree.parent(node))
            chain.push_back(m_tree.function(node));
        const auto [known, isNew] = m_locations.try_emplace(chain, static_cast<std::uint32_t>(m_locations.size() + 1));
        if (isNew) {
            m_profile.locations.push_back({known->second, raw(moduleOf(leaf)) + 1ULL});
            for (const FunctionId function : chain)
                m_profile.locations.back().lines.push_back({list(function)});
        }
        return m_locationOf[leaf] = known->second;
    }

    std::uint64_t list(FunctionId id) {
        const Function& function = m_recording.functions()[id];
        if (std::exchange(m_isListed[id], 1) == 0)
            m_profile.functions.push_back(
                {raw(id) + 1ULL, text(function.name), text(function.signature), text(function.file)});
        return raw(id) + 1ULL;
    }

    const Recording& m_recording;
    const CallTree& m_tree;
    pprof::Profile m_profile;
    HashMap<std::string, pprof::Text> m_texts;
    HashMap<std::vector<FunctionId>, std::uint32_t> m_locations;
    HashMap<ProcessKey, std::string> m_processNames;
    Table<NodeId, std::uint32_t> m_locationOf;
    Table<FunctionId, std::uint8_t> m_isListed;
};

}  // namespace

std::size_t writePprof(const Recording& recording, const Filter& filter, Measure measure, QIODevice& out) {
    const CallTree tree = treeFor(recording, filter);
    const Selection selection = selectSamples(recording, filter, tree);
    const SampleTable& samples = *selection.samples;
    // The flag puts a thread's last name last, which is all that tells a reader so.
    std::map<std::tuple<ThreadId, bool, std::string_view, NodeId>, std::pair<std::uint64_t, Weight>> sums;
    std::uint64_t allCounts = 0;
    Weight allWeights = 0;
    for (const std::uint32_t row : selection.rows) {
        const ThreadId thread = samples.thread[row];
        const std::string& name = recording.threadNameAt(samples, row);
        auto& [count, weight] =
            sums[{thread, name == recording.threads()[thread].name, name, tree.nodeOf(samples.stack[row])}];
        count += samples.countAt(row);
        weight += samples.weight[row];
        allCounts += samples.countAt(row);
        allWeights += samples.weight[row];
    }
    if (std::max(allCounts, allWeights) > INT64_MAX)
        throw Error(Tr::tr("The weights add up to 2^63 or more, which is pprof’s limit."));

    // Where the weights are numbers of samples, one column says it all.
    const Event& event = recording.events()[filter.event];
    const bool hasWeights = measure == Measure::Period && (event.unit != Unit::Samples || event.decimals > 0);
    const bool hasCounts = !hasWeights || !event.isSummed;
    PprofBuilder builder(recording, tree);
    builder.setTypes(event, hasCounts, hasWeights, hasWeights && allCounts > 0 ? allWeights / allCounts : 1);
    builder.profile().duration = spanOf(recording, filter).length();
    for (const auto& [place, sum] : sums) {
        std::vector<std::uint64_t> values;
        if (hasCounts)
            values.push_back(sum.first);
        if (hasWeights)
            values.push_back(sum.second);
        const auto& [thread, isLastName, name, leaf] = place;
        builder.addSample(thread, name, leaf, std::move(values));
    }
    const std::string bytes = gzipped(protobuf::encode(builder.profile()));
    out.write(bytes.data(), std::ssize(bytes));
    return selection.rows.size();
}

}  // namespace ember
