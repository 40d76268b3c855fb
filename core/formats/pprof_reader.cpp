#include "core/formats/pprof_reader.h"

#include "core/binary/demangle.h"
#include "core/formats/import_builder.h"
#include "core/formats/pprof_profile.h"
#include "core/model/kept_code.h"
#include "core/model/soundness.h"

#include <boost/container_hash/hash.hpp>

namespace ember {
namespace {

namespace pprof = protobuf::pprof;

constexpr std::uint64_t maxMebibytes = 1024;

Error damagedProfile() {
    return Error(Tr::tr("it is a pprof profile, but cut short or damaged"));
}

// One column of the samples' values.
struct Column {
    std::size_t index = 0;
    Weight factor = 1;  // to nanoseconds
    Weight total = 0;
    Event event;
};

class PprofReader {
public:
    explicit PprofReader(const pprof::Profile& profile) : m_profile(profile) {}

    Recording read(bool keepsInlined, Progress& progress) && {
        chooseColumns();
        for (const pprof::Mapping& mapping : m_profile.mappings)
            m_modules[mapping.id] = m_builder.module(text(mapping.path), text(mapping.buildId));
        for (const pprof::Function& function : m_profile.functions)
            m_functions[function.id] = &function;
        for (const pprof::Location& location : m_profile.locations)
            addLocation(location);
        for (const pprof::Sample& sample : m_profile.samples) {
            progress.report(double(&sample - m_profile.samples.data()) / double(m_profile.samples.size()));
            addSample(sample);
        }
        Measurements& measurements = m_builder.measurements();
        for (Column& column : m_columns) {
            column.event.isSummed = !m_counts;
            measurements.events.add(std::move(column.event));
        }
        if (measurements.sources.size() == 1) {
            measurements.origin.host = measurements.sources[{}].host;
            measurements.sources = {};
        }
        keepLines();
        return std::move(m_builder).finish(keepsInlined);
    }

private:
    const std::string& text(pprof::Text index) const {
        if (index >= m_profile.strings.size())
            throw damagedProfile();
        return m_profile.strings[index];
    }

    template <class Row>
    static const Row& find(const HashMap<std::uint64_t, Row>& rows, std::uint64_t id) {
        const auto found = rows.find(id);
        if (found == rows.end())
            throw damagedProfile();
        return found->second;
    }

    Column columnOf(std::size_t index) const {
        static const std::map<std::string_view, Weight> times{
            {"nanoseconds", 1}, {"microseconds", 1000}, {"milliseconds", 1'000'000}, {"seconds", 1'000'000'000}};
        const std::string& unit = text(m_profile.sampleTypes[index].unit);
        Column column{.index = index,
                      .event = {.name = text(m_profile.sampleTypes[index].type), .stackKind = StackKind::Text}};
        if (const auto time = times.find(unit); time != times.end()) {
            column.event.unit = Unit::Time;
            column.factor = time->second;
        } else if (unit == "bytes") {
            column.event.unit = Unit::Memory;
        } else if (column.event.name == "samples") {
            column.event.unit = Unit::Samples;
        }
        if (unit.starts_with(pprof::fractionUnit) && unit.size() == pprof::fractionUnit.size() + 1)
            column.event.decimals = static_cast<std::uint8_t>(std::clamp(unit.back() - '0', 0, int{maxDecimals}));
        return column;
    }

    void chooseColumns() {
        for (std::size_t index = 0; index < m_profile.sampleTypes.size(); ++index)
            m_columns.push_back(columnOf(index));
        if (m_columns.empty())
            throw damagedProfile();
        const auto nameOf = [](const Column& column) { return column.event.name; };
        if (const auto counts = std::ranges::find(m_columns, "samples", nameOf); counts != m_columns.end()) {
            m_counts = counts->event.decimals == 0 ? std::optional(counts->index) : std::nullopt;
            if (m_columns.size() > 1)
                m_columns.erase(counts);
        }
        // Without a word on it, pprof's default is the last.
        const auto chosen =
            std::ranges::find(m_columns.begin(), m_columns.end() - 1, text(m_profile.defaultSampleType), nameOf);
        std::rotate(m_columns.begin(), chosen, chosen + 1);
        for (const pprof::Text comment : m_profile.comments) {
            if (text(comment).starts_with(pprof::eventComment))
                m_columns.front().event.name = text(comment).substr(pprof::eventComment.size());
        }
    }

    Function functionOf(const pprof::Function& source, ModuleId module) const {
        const std::string& name = text(source.name).empty() ? text(source.systemName) : text(source.name);
        const std::string& systemName = text(source.systemName);
        Function function = name.starts_with("_Z") || name.starts_with("_R") ? demangle(name) : Function{name};
        if (systemName.size() > name.size() && systemName.find(name + '(') != std::string::npos)
            function.signature = systemName;
        function.module = module;
        function.file = text(source.file);
        return function;
    }

    // Addresses mean nothing without the binaries, so a place is known by its lines.
    void addLocation(const pprof::Location& location) {
        const ModuleId module = location.mapping == 0 ? m_builder.module("") : find(m_modules, location.mapping);
        KeptModuleBuilder& kept = m_kept[module];
        std::vector<FunctionId> chain;
        std::vector<CodeFrame> frames;
        std::size_t place = 0;
        for (const pprof::Line& line : location.lines | std::views::reverse) {
            const Function function = functionOf(*find(m_functions, line.function), module);
            chain.push_back(function.name.empty() ? m_builder.unnamedFunction(module) : m_builder.function(function));
            const SourceFileId file = kept.add(SourceFile{function.file, function.file});
            frames.push_back({kept.add(function), {file, static_cast<std::uint32_t>(line.number)}});
            m_hasLines = m_hasLines || frames.back().line.isKnown();
            boost::hash_combine(place, std::tuple(function.fullName(), function.file, line.number));
        }
        if (chain.empty())
            chain.push_back(m_builder.unnamedFunction(module));
        m_locations[location.id] = m_builder.location(chain, place);
        kept.module().frames[ModuleOffset{place}] = std::move(frames);
    }

    ThreadId threadOf(const pprof::Sample& sample) {
        std::map<std::string_view, std::string> labels;
        for (const pprof::Label& label : sample.labels)
            labels[text(label.key)] = label.number ? std::to_string(*label.number) : text(label.text.value_or(0));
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

    void addSample(const pprof::Sample& sample) {
        if (sample.values.size() != m_profile.sampleTypes.size())
            throw damagedProfile();
        if (std::ranges::any_of(sample.values, [](std::uint64_t value) { return value > INT64_MAX; }))
            throw Error(
                Tr::tr("it has negative values, as a difference of two profiles does; open those, and compare them"));
        std::vector<LocationId> locations;
        locations.reserve(sample.locations.size());
        for (const std::uint64_t id : sample.locations)
            locations.push_back(find(m_locations, id));
        const StackId stack = m_builder.stack(locations);
        const ThreadId thread = threadOf(sample);
        for (Column& column : m_columns) {
            Weight weight = 0;
            if (__builtin_mul_overflow(sample.values[column.index], column.factor, &weight) ||
                __builtin_add_overflow(column.total, weight, &column.total))
                throw weightsPastTheLimit();
            if (weight == 0)
                continue;
            SampleTable& samples = column.event.samples;
            samples.stack.push_back(stack);
            samples.thread.push_back(thread);
            samples.weight.push_back(weight);
            if (m_counts)
                samples.count.push_back(sample.values[*m_counts]);
        }
    }

    void keepLines() {
        if (!m_hasLines)
            return;
        Table<ModuleId, KeptModule> modules;
        for (const ModuleId module : m_builder.measurements().modules.ids())
            modules.add(std::move(m_kept[module].module()));
        m_builder.names().code = std::make_shared<const KeptCode>(std::move(modules));
    }

    const pprof::Profile& m_profile;
    ImportBuilder m_builder;
    std::vector<Column> m_columns;
    std::optional<std::size_t> m_counts;  // the index of the values that count samples
    HashMap<std::uint64_t, ModuleId> m_modules;
    HashMap<std::uint64_t, const pprof::Function*> m_functions;
    HashMap<std::uint64_t, LocationId> m_locations;
    HashMap<std::string, SourceId> m_sources;
    std::map<std::pair<SourceId, Pid>, std::map<std::string, std::uint32_t>> m_programs;
    std::map<ModuleId, KeptModuleBuilder> m_kept;
    bool m_hasLines = false;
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
    // Text may start like fields too, but it lacks the byte that starts nearly every message.
    return fields > 0 && bytes.find('\x08') != std::string_view::npos;
}

Recording readPprof(Input input, bool keepsInlined, Progress& progress) {
    progress.begin(Progress::Stage::Reading);
    pprof::Profile profile;
    try {
        const std::vector<std::byte> bytes = input.bytesAt(0, (maxMebibytes << 20U) + 1);
        if (bytes.size() > maxMebibytes << 20U)
            throw Error(Tr::tr("it is larger than %1 MiB, which is the limit").arg(maxMebibytes));
        if (input.endedEarly())
            throw damagedProfile();
        protobuf::decode(asText(bytes), profile);
    } catch (const protozero::exception&) {
        throw damagedProfile();
    }
    return PprofReader(profile).read(keepsInlined, progress);
}

}  // namespace ember
