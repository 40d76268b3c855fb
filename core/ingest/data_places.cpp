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

// Unmapping is not recorded, so code counts as unloaded once data is mapped over it.
std::optional<Mapping> loadedCodeBelow(const AddressSpace& code, DataMappings::Replay& mappings, Pid pid,
                                       ProcessAddress address) {
    std::optional<Mapping> below = code.findAtOrBelow(address);
    for (; below && below->start != ProcessAddress{};
         below = code.findAtOrBelow(ProcessAddress{raw(below->start) - 1})) {
        if (const DataMapping* visible = mappings.visibleAt(pid, below->start); !visible || visible->isCode)
            break;
    }
    return below;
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
                const AddressSpace& code = m_sources.processes.imageAt(samples.timeAt(row), pid)->mapped;
                // A module's data follows its code, except that lld and mold put the constants before it.
                findVariable(loadedCodeBelow(code, mappings, pid, address), address, found);
                if (const auto above = found.variable ? std::nullopt : mappings.codeAbove(pid, address))
                    findVariable(code.find(*above), address, found);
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

    // Looks among the variables of the module whose code that is.
    void findVariable(const std::optional<Mapping>& code, ProcessAddress address, Found& found) {
        if (!code)
            return;
        const LoadingModule& owner = m_sources.modules[code->first.module];
        const bool isInFile = found.mapping && found.mapping->isOfFile();
        if (!owner.module.isBinary() || (isInFile && owner.module.path != found.mapping->name))
            return;
        const ElfVariables& variables =
            m_variables.try_emplace(owner.id, owner.source->files(m_sources.paths)).first->second;
        const auto variable = variables.find(address, code->start, code->end, code->first.offset);
        if (!variable)
            return;
        const ProcessAddress start{raw(address) - variable->offset};
        const std::uint64_t loadBias = raw(start) - variable->symbol->start;
        if (found.mapping && !isInFile &&
            !variables.mayHaveAnonymousPartAt(ElfAddress{raw(found.mapping->start) - loadBias}))
            return;
        found.variable = variable->symbol;
        found.variableStart = start;
        found.module = owner.id;
    }

    DataPlace placeOfVariable(const Found& found) const {
        const std::string& path = m_sources.modules[found.module].module.path;
        const std::string name = ElfVariables::nameOf(*found.variable);
        return {.mapping = path,  // though to the kernel, most of `.bss` is anonymous memory
                .variable = name,
                .variableId = name + '@' + path + '+' + hexOf(ProcessAddress{found.variable->start}),
                .sourceFile = std::string(m_variables.at(found.module).sourceFileOf(*found.variable)),
                .variableStart = found.variableStart};
    }

    DataPlace placeOf(const Found& found) const {
        if (found.variable)
            return placeOfVariable(found);
        if (found.isInKernel)
            return {kernelMapping};
        if (!found.mapping)
            return {m_sources.mappings.hasOnlyCode() ? unrecordedMapping : unknownMapping};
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
