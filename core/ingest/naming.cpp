#include "core/ingest/naming.h"

#include "core/ingest/name_cache.h"
#include "core/jobs/workers.h"
#include "core/symbols/sources/local_code.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace ember {
namespace {

// A module with one location can be the longest job, if its debug information is large. In units of locations.
std::size_t workOfDebugInfo(LoadingModule& entry, const SearchPaths& paths) {
    constexpr std::size_t bytesPerLocation = 500;
    for (const ElfFile* file : entry.source->files(paths).all()) {
        if (const ElfSection* info = file->section(".debug_info"))
            return info->size / bytesPerLocation;
    }
    return 0;
}

// So that no worker is left with a long job at the end. The kernel's is most likely the longest.
std::vector<ModuleId> longestFirst(const Table<ModuleId, LoadingModule*>& modules,
                                   const Table<ModuleId, std::vector<ModuleOffset>>& offsets, const SearchPaths& paths,
                                   const LoadOptions& options) {
    constexpr std::size_t mostOpenModules = 64;  // their files hold descriptors until they are named
    Table<ModuleId, std::size_t> work;
    for (const ModuleId module : modules.ids())
        work.add(modules[module]->module.isKernelImage() ? SIZE_MAX : offsets[module].size());
    const auto workOf = [&](ModuleId module) { return work[module]; };
    std::vector<ModuleId> order(modules.ids().begin(), modules.ids().end());
    std::ranges::stable_sort(order, std::greater(), workOf);
    if (options.cache || !(options.inlineFrames || options.sourceFiles))
        return order;

    parallelFor(options.workers, std::min(order.size(), mostOpenModules),
                [&](std::size_t index) { work[order[index]] += workOfDebugInfo(*modules[order[index]], paths); });
    std::ranges::stable_sort(order, std::greater(), workOf);
    return order;
}

void appendModule(ModuleId module, ModuleNames& named, Names& names) {
    const std::size_t firstFunction = names.functions.size();
    for (Function& function : named.functions) {
        function.module = module;
        names.functions.add(std::move(function));
    }
    for (std::vector<FunctionId>& chain : named.chains) {
        for (FunctionId& function : chain)
            function = FunctionId(firstFunction + raw(function));
        names.chains.add(chain);
    }
    names.symbolStatus.add(named.status);
}

}  // namespace

Table<ModuleId, LoadingModule*> settleLocations(ModuleRegistry& registry, Measurements& measurements) {
    const auto rows = std::span(measurements.stacks).subspan(1);
    Table<LocationId, std::uint8_t> isUsed(registry.locationCount());
    for (const auto& row : rows)
        isUsed[row.key] = 1;
    for (const TakenBranch& branch : measurements.branches)
        isUsed[branch.from] = isUsed[branch.to] = 1;

    Table<ModuleId, LoadingModule*> kept;
    Table<LocationId, LocationId> finalId(registry.locationCount());
    for (const ModuleId id : registry.ids()) {
        std::vector<std::pair<ModuleOffset, LocationId>> places;
        for (const auto& [offset, place] : std::exchange(registry[id].places, {})) {
            if (isUsed[place.facts.location])
                places.emplace_back(offset, place.facts.location);
        }
        if (places.empty())
            continue;
        boost::sort::pdqsort_branchless(places.begin(), places.end(),
                                        [](const auto& a, const auto& b) { return a.first < b.first; });
        kept.add(&registry[id]);
        const ModuleId module = measurements.modules.add(registry[id].module);
        for (const auto& [offset, provisional] : places)
            finalId[provisional] = measurements.locations.add({module, offset});
    }
    for (auto& row : rows)
        row.key = finalId[row.key];
    for (TakenBranch& branch : measurements.branches) {
        branch.from = finalId[branch.from];
        branch.to = finalId[branch.to];
    }
    return kept;
}

Names nameLocations(Measurements& measurements, const Table<ModuleId, LoadingModule*>& modules,
                    const KernelClues& kernel, const SearchPaths& paths, const LoadOptions& options,
                    Progress& progress) {
    Table<ModuleId, std::vector<ModuleOffset>> offsets(modules.size());
    for (Location& location : measurements.locations) {
        offsets[location.module].push_back(location.offset);
        if (measurements.modules[location.module].isUnknown())
            location = gapKeyedBy(location.module, location.offset);
    }
    Table<ModuleId, ModuleNames> named;
    for (const ModuleId module : modules.ids())
        named.add(ModuleNames(measurements.modules[module], offsets[module]));

    const std::vector<ModuleId> order = longestFirst(modules, offsets, paths, options);
    const auto turn = options.cache ? options.cache->beginLoad() : std::unique_lock<std::mutex>();
    // Inlined namesakes have no symbols, so only their files tell them apart.
    const bool needsFiles = options.sourceFiles || (options.inlineFrames && !options.onlyStacks);
    std::optional<RecordedKernel> ownKernel;
    std::optional<RecordedKernel>& shared = options.cache ? options.cache->kernel : ownKernel;
    const SymbolContext context{paths, shared ? *shared : shared.emplace(kernel), {options.inlineFrames, needsFiles}};
    std::atomic<std::size_t> done = 0;
    parallelFor(options.workers, order.size(), [&](std::size_t index) {
        const ModuleId module = order[index];
        LoadingModule& entry = *modules[module];
        entry.rules.reset();  // symbolizing can use the memory
        SymbolSource& source = options.cache && entry.module.isBinary()
                                   ? options.cache->sourceOf(entry.module, entry.firstMapping, paths)
                                   : *entry.source;
        source.symbolize(named[module], context);
        entry.reusedOffsets = std::move(named[module].reusedOffsets);
        entry.close();
        progress.report(static_cast<double>(done += offsets[module].size()) /
                        static_cast<double>(measurements.locations.size()));
    });

    Names names;
    Table<ModuleId, ModuleClues> clues;
    for (const ModuleId module : modules.ids()) {
        appendModule(module, named[module], names);
        clues.add({modules[module]->module, modules[module]->firstMapping});
        if (clues[module].module.buildId.empty())
            clues[module].module.buildId = named[module].foundBuildId;
    }
    names.code = std::make_shared<const LocalCode>(std::move(clues), kernel, paths.search(), paths.site());
    return names;
}

}  // namespace ember
