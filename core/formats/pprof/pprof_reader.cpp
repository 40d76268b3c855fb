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
        SampleTable rows;
        for (const pprof::Sample& sample : m_profile.samples) {
            progress.report(double(rows.size()) / double(m_profile.samples.size()));
            rows.stack.push_back(frames.stackOf(sample));
            rows.thread.push_back(threadOf(sample));
            rows.labels.push_back(labelsOf(sample));
        }
        Measurements& measurements = m_builder.measurements();
        measurements.labels = std::move(m_labels).finish();
        if (measurements.labels.all.empty())
            rows.labels.clear();
        measurements.events = eventsOfColumns(m_profile, rows);
        checkTotals(measurements);
        if (measurements.sources.size() == 1) {
            measurements.origin.host = measurements.sources[{}].host;
            measurements.sources = {};
        }
        frames.finish();
        return std::move(m_builder).finish(keepsInlined);
    }

private:
    // As in pprof, a label with neither a text, a number nor a unit is none.
    LabelSetId labelsOf(const pprof::Sample& sample) {
        LabelSet labels;
        for (const pprof::Label& label : sample.labels) {
            const std::string& key = m_profile.text(label.key);
            const std::string& unit = m_profile.text(label.unit.value_or(0));
            const auto number = static_cast<std::int64_t>(label.number.value_or(0));
            if (const std::string& text = m_profile.text(label.text.value_or(0)); !text.empty())
                labels.push_back(m_labels.label({key, text}));
            else if (number != 0 || !unit.empty())
                labels.push_back(m_labels.label({key, std::to_string(number), true, unit}));
        }
        return m_labels.set(std::move(labels));
    }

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
    LabelsBuilder m_labels;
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
