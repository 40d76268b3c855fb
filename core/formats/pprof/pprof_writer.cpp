#include "core/formats/pprof/pprof_writer.h"

#include "core/features/compare/event_matching.h"
#include "core/formats/pprof/pprof_stacks.h"
#include "core/heap/heap_event.h"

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

// pprof's options and profiling servers know CPU time and the heap by the names that Go gives them.
std::string sampleTypeOf(const Event& event) {
    using enum HeapMeasure;
    constexpr std::array heapTypes{std::pair{Allocated, "alloc_space"}, std::pair{Allocations, "alloc_objects"},
                                   std::pair{Peak, "inuse_space"}, std::pair{Leaked, "inuse_space"},
                                   std::pair{Growth, "inuse_space"}};
    for (const auto& [measure, type] : heapTypes) {
        if (HeapEvent::of(event) == HeapEvent{MemoryKind::Heap, measure})
            return type;
    }
    return event.unit == Unit::Time && eventKeyOf(event).name == "cpu-clock" ? "cpu" : event.name;
}

class PprofBuilder {
public:
    explicit PprofBuilder(const Recording& recording) : m_recording(recording) {
        text("");
        for (const Thread& thread : recording.threads()) {
            if (thread.tid == thread.pid)
                m_processNames[thread.process()] = thread.name;
        }
    }

    void setTypes(const Event& event, bool hasCounts, bool hasWeights, Weight period) {
        if (hasCounts)
            m_profile.sampleTypes.push_back({text("samples"), text("count")});
        if (hasWeights) {
            m_profile.sampleTypes.push_back({text(sampleTypeOf(event)), text(unitOf(event))});
            if (sampleTypeOf(event) != event.name)
                m_profile.comments.push_back(text(std::string(pprof::eventComment) + event.name));
        }
        m_profile.periodType = m_profile.sampleTypes.back();
        m_profile.period = period;
        if (hasWeights && HeapEvent::of(event)) {
            m_profile.periodType = {text("space"), text("bytes")};
            m_profile.period = std::max<std::uint64_t>(event.sampledEvery, 1);
        }
    }

    void addSample(ThreadId thread, std::string_view threadName, LabelSetId labels,
                   std::vector<std::uint64_t> locations, std::vector<std::uint64_t> values) {
        m_profile.samples.push_back(
            {std::move(locations), std::move(values), labelsOf(m_recording.threads()[thread], threadName, labels)});
    }

    pprof::Profile& profile() { return m_profile; }

    pprof::Text text(const std::string& string) {
        const auto [known, isNew] = m_texts.try_emplace(string, m_profile.strings.size());
        if (isNew)
            m_profile.strings.push_back(QString::fromStdString(string).toStdString());  // protobuf demands UTF-8
        return known->second;
    }

private:
    pprof::Label encode(const Label& label) {
        if (!label.isNumber)
            return {text(label.key), text(label.value)};
        return {.key = text(label.key),
                .number = static_cast<std::uint64_t>(QByteArray::fromStdString(label.value).toLongLong()),
                .unit = text(label.unit)};
    }

    // A sample's own label takes the place of one of ours with the same key.
    std::vector<pprof::Label> labelsOf(const Thread& thread, std::string_view name, LabelSetId own) {
        const Origin& origin = m_recording.originOf(thread);
        const auto format = [](Pid id) { return id == 0 ? std::string() : std::to_string(id); };
        std::vector<pprof::Label> labels;
        for (const LabelId id : m_recording.labels().sets[own])
            labels.push_back(encode(m_recording.labels().all[id]));
        for (const auto& [key, value] : {std::pair("host", origin.host),
                                         {"source", origin.name},
                                         {"process", m_processNames[thread.process()]},
                                         {"pid", format(thread.pid)},
                                         {"thread", std::string(name)},
                                         {"tid", format(thread.tid)}}) {
            if (!value.empty() && std::ranges::count(labels, text(key), &pprof::Label::key) == 0)
                labels.push_back({text(key), text(value)});
        }
        return labels;
    }

    const Recording& m_recording;
    pprof::Profile m_profile;
    HashMap<std::string, pprof::Text> m_texts;
    HashMap<ProcessKey, std::string> m_processNames;
};

}  // namespace

std::size_t writePprof(const Profile& profile, Measure measure, QIODevice& out, Progress* progress) {
    const Recording& recording = profile.recording();
    const CallTree& tree = profile.tree();
    const Selection& selection = profile.selection();
    const SampleTable& samples = *selection.samples;
    PprofBuilder builder(recording);
    Progress unwatched;
    PprofStacks stacks(
        recording, tree, selection, builder.profile(), [&](const std::string& text) { return builder.text(text); },
        progress ? *progress : unwatched);
    // The flag sorts a thread's final name last, which is how a reader knows that it is final.
    std::map<std::tuple<ThreadId, bool, std::string_view, LabelSetId, PprofStacks::Id>,
             std::pair<std::uint64_t, Weight>>
        sums;
    std::uint64_t allCounts = 0;
    Weight allWeights = 0;
    for (const std::uint32_t row : selection.rows) {
        const ThreadId thread = samples.thread[row];
        const std::string& name = recording.threadNameAt(samples, row);
        auto& [count, weight] = sums[{thread, name == recording.threads()[thread].name, name, samples.labelsAt(row),
                                      stacks.add(samples.stack[row])}];
        count += samples.countAt(row);
        weight += samples.weight[row];
        allCounts += samples.countAt(row);
        allWeights += samples.weight[row];
    }
    if (std::max(allCounts, allWeights) > INT64_MAX)
        throw Error(Tr::tr("The total weight reaches pprof’s limit of 2^63."));

    // If the weights are sample counts, one column is enough.
    const Event& event = profile.event();
    const bool hasWeights = measure == Measure::Period && (event.unit != Unit::Samples || event.decimals > 0);
    const bool hasCounts = !hasWeights || !event.isSummed;
    builder.setTypes(event, hasCounts, hasWeights, hasWeights && allCounts > 0 ? allWeights / allCounts : 1);
    builder.profile().duration = spanOf(recording, profile.filter()).length();
    for (const auto& [sampleKey, sum] : sums) {
        std::vector<std::uint64_t> values;
        if (hasCounts)
            values.push_back(sum.first);
        if (hasWeights)
            values.push_back(sum.second);
        const auto& [thread, isLastName, name, labels, stack] = sampleKey;
        builder.addSample(thread, name, labels, stacks.locationsOf(stack), std::move(values));
    }
    const std::string bytes = gzipped(protobuf::encode(builder.profile()));
    out.write(bytes.data(), std::ssize(bytes));
    return selection.rows.size();
}

}  // namespace ember
