#include "core/formats/pprof/pprof_reader.h"

#include "core/formats/import/whole_input.h"
#include "core/formats/pprof/pprof_columns.h"
#include "core/formats/pprof/pprof_frames.h"
#include "core/model/validation.h"

namespace ember {
namespace {

namespace pprof = protobuf::pprof;

class PprofReader {
public:
    explicit PprofReader(const pprof::Profile& profile) : m_profile(profile) {}

    Recording read(bool keepsInlined, Progress& progress) && {
        PprofFrames frames(m_profile, m_builder);
        std::vector<StackId> stacks;
        std::vector<ThreadId> threads;
        for (const pprof::Sample& sample : m_profile.samples) {
            progress.report(double(stacks.size()) / double(m_profile.samples.size()));
            stacks.push_back(frames.stackOf(sample));
            threads.push_back(threadOf(sample));
        }
        Measurements& measurements = m_builder.measurements();
        measurements.events = eventsOfColumns(m_profile, stacks, threads);
        checkTotals(measurements);
        if (measurements.sources.size() == 1) {
            measurements.origin.host = measurements.sources[{}].host;
            measurements.sources = {};
        }
        frames.finish();
        return std::move(m_builder).finish(keepsInlined);
    }

private:
    ThreadId threadOf(const pprof::Sample& sample) {
        std::map<std::string_view, std::string> labels;
        for (const pprof::Label& label : sample.labels)
            labels[m_profile.text(label.key)] =
                label.number ? std::to_string(*label.number) : m_profile.text(label.text.value_or(0));
        const std::string& name = labels["source"].empty() ? labels["host"] : labels["source"];
        const auto [source, isNew] = m_sources.try_emplace(name);
        if (isNew)
            source->second = m_builder.measurements().sources.add({.host = labels["host"], .name = name});
        const auto idOf = [&](const char* key) { return QByteArray::fromStdString(labels[key]).toInt(); };
        // A process has another name after `exec`.
        std::map<std::string, std::uint32_t>& programs = m_programs[{source->second, idOf("pid")}];
        const std::uint32_t program = programs.try_emplace(labels["process"], programs.size()).first->second;
        return m_builder.thread({idOf("pid"), idOf("tid"),
                                 labels["thread"].empty() ? labels["process"] : labels["thread"], source->second,
                                 program});
    }

    const pprof::Profile& m_profile;
    ImportBuilder m_builder;
    HashMap<std::string, SourceId> m_sources;
    std::map<std::pair<SourceId, Pid>, std::map<std::string, std::uint32_t>> m_programs;
};

}  // namespace

bool looksLikePprof(Bytes start) {
    constexpr protobuf::Tag lastTag = 31;  // 15 are in use
    const std::string_view bytes = asText(start);
    protozero::pbf_reader in(bytes.data(), bytes.size());
    int fields = 0;
    try {
        for (; in.next(); ++fields) {
            const bool isList = in.wire_type() == protozero::pbf_wire_type::length_delimited;
            if (in.tag() > lastTag ||
                (!isList && (in.tag() <= 6 || in.wire_type() != protozero::pbf_wire_type::varint)))
                return false;
            in.skip();
        }
    } catch (const protozero::exception& error) {
        if (dynamic_cast<const protozero::end_of_buffer_exception*>(&error) == nullptr)
            return false;
    }
    // Text can parse as fields too, but lacks the byte that starts nearly every message.
    return fields > 0 && bytes.find('\x08') != std::string_view::npos;
}

Recording readPprof(Input input, bool keepsInlined, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    pprof::Profile profile;
    try {
        protobuf::decode(asText(wholeContentOf(input)), profile);
    } catch (const protozero::exception&) {
        throw pprof::damaged();
    }
    return PprofReader(profile).read(keepsInlined, progress);
}

}  // namespace ember
