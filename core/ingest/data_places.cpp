#include "core/ingest/data_places.h"

#include "core/accesses/data_place.h"
#include "core/symbols/elf/elf_variables.h"

namespace ember {
namespace {

template <class Value>
void dropIfAllZero(std::vector<Value>& column) {
    if (std::ranges::all_of(column, [](Value value) { return value == Value{}; }))
        column = std::vector<Value>();
}

class PlaceLabeller {
public:
    explicit PlaceLabeller(const DataPlaceSources& sources) : m_sources(sources) {}

    void label(SampleTable& samples, const Table<ThreadId, Thread>& threads) {
        DataMappings::Replay mappings(m_sources.mappings);
        samples.labels.resize(samples.size());
        for (std::size_t row = 0; row < samples.size(); ++row) {
            if (!isDataAccess(samples, row))
                continue;
            const Pid pid = threads[samples.thread[row]].pid;
            const ProcessAddress address = samples.dataAddress[row];
            Found found{.isInKernel = raw(address) > INT64_MAX, .source = dataSourceAt(samples, row).bits};
            if (!found.isInKernel) {
                found.mapping = mappings.find(samples.timeAt(row), pid, address);
                findVariable(m_sources.processes.imageAt(samples.timeAt(row), pid)->mapped, address, found);
            }
            const auto [known, isNew] = m_sets.try_emplace(found);
            if (isNew)
                known->second = placeOf(found).addTo(m_labels, {found.source});
            samples.labels[row] = known->second;
        }
    }

    Labels finish() && { return std::move(m_labels).finish(); }

private:
    // All that decides a sample's labels.
    struct Found {
        const DataMapping* mapping = nullptr;
        const Symbol* variable = nullptr;
        ProcessAddress variableStart{};
        ModuleId module{};  // the variable's
        bool isInKernel = false;
        std::uint64_t source = 0;

        auto operator<=>(const Found&) const = default;
    };

    // A module's data follows its code, except that lld and mold put the constants right before it.
    void findVariable(const AddressSpace& code, ProcessAddress address, Found& found) {
        const bool isInFile = found.mapping && found.mapping->name.starts_with('/');
        const auto mayOwnIt = [&](const std::optional<Mapping>& candidate) {
            const Module* module = candidate ? &m_sources.modules[candidate->first.module].module : nullptr;
            return module && module->isBinary() && (!isInFile || module->path == found.mapping->name);
        };
        std::optional<Mapping> owner = code.findAtOrBelow(address);
        if (!mayOwnIt(owner) && isInFile)
            owner = code.find(found.mapping->end);
        if (!owner || !mayOwnIt(owner))
            return;
        const ModuleId module = owner->first.module;
        const ElfVariables& variables =
            m_variables.try_emplace(module, m_sources.modules[module].source->files(m_sources.paths)).first->second;
        if (const auto variable = variables.find(address, owner->start, owner->end, owner->first.offset)) {
            found.variable = variable->symbol;
            found.variableStart = ProcessAddress{raw(address) - variable->offset};
            found.module = module;
        }
    }

    DataPlace placeOf(const Found& found) const {
        if (found.variable)  // to the kernel, most of `.bss` is anonymous memory
            return {m_sources.modules[found.module].module.path, ElfVariables::nameOf(*found.variable),
                    found.variableStart};
        if (!found.mapping)
            return {found.isInKernel ? kernelMapping : unknownMapping};
        return {.mapping = found.mapping->name,
                .sharedFile = found.mapping->sharedFile,
                .sharedStart = found.mapping->sharedStart};
    }

    DataPlaceSources m_sources;
    std::map<ModuleId, ElfVariables> m_variables;
    std::map<Found, LabelSetId> m_sets;
    LabelsBuilder m_labels;
};

}  // namespace

void labelDataPlaces(Measurements& measurements, const DataPlaceSources& sources) {
    PlaceLabeller labeller(sources);
    for (Event& event : measurements.events) {
        SampleTable& samples = event.samples;
        dropIfAllZero(samples.dataAddress);
        dropIfAllZero(samples.latency);
        dropIfAllZero(samples.dataSource);
        if (!samples.dataAddress.empty())
            labeller.label(samples, measurements.threads);
    }
    measurements.labels = std::move(labeller).finish();
}

}  // namespace ember
