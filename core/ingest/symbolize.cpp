#include "core/ingest/symbolize.h"

#include "core/jobs/workers.h"
#include "core/runtimes/jit_names.h"
#include "core/symbols/sources/local_code.h"

#include <boost/sort/pdqsort/pdqsort.hpp>
#include <elf.h>
#include <malloc.h>

namespace ember {
namespace {

// A module that the stacks or branches touch.
struct HitModule {
    LoadingModule* entry = nullptr;
    LocationId firstLocation{};
    std::vector<ModuleOffset> offsets;  // of its locations, ascending
};

using HitModules = Table<ModuleId, HitModule>;

HitModules numberLocations(ModuleRegistry& registry, Measurements& measurements, bool isFinal) {
    Table<LocationId, std::uint8_t> isUsed(registry.locationCount());
    forEachValue<LocationId>(measurements, [&](LocationId location) { isUsed[location] = 1; });

    HitModules hit;
    Table<LocationId, LocationId> finalId(registry.locationCount());
    for (const ModuleId id : registry.ids()) {
        LoadingModule& entry = registry[id];
        std::vector<std::pair<ModuleOffset, LocationId>> used;
        for (const auto& [offset, cached] : entry.hits) {
            if (isUsed[cached.facts.location])
                used.emplace_back(offset, cached.facts.location);
        }
        if (isFinal)
            entry.hits = decltype(entry.hits)();
        if (used.empty())
            continue;
        boost::sort::pdqsort_branchless(used.begin(), used.end(),
                                        [](const auto& a, const auto& b) { return a.first < b.first; });
        const ModuleId module = measurements.modules.add(entry.module);
        hit.add({&entry, LocationId(measurements.locations.size())});
        for (const auto& [offset, provisional] : used) {
            hit[module].offsets.push_back(offset);
            finalId[provisional] = measurements.locations.add(entry.module.isUnknown() ? gapKeyedBy(module, offset)
                                                                                       : Location(module, offset));
        }
    }
    forEachValue<LocationId>(measurements, [&](LocationId& location) { location = finalId[location]; });
    return hit;
}

const ElfSection* debugInfoOf(LoadingModule& entry, const SearchPaths& paths) {
    for (const ElfFile* file : entry.source->files(paths).all()) {
        if (const ElfSection* info = file->section(".debug_info"))
            return info;
    }
    return nullptr;
}

// So that no worker is left with a long job at the end. The kernel's is most likely the longest.
std::vector<ModuleId> longestFirst(const HitModules& modules, const SymbolContext& context, int workers) {
    constexpr std::size_t maxOpenModules = 64;     // their files hold descriptors until symbolized
    constexpr std::size_t bytesPerLocation = 500;  // of debug information that takes as long to read
    Table<ModuleId, std::size_t> work;
    for (const HitModule& module : modules)
        work.add(module.entry->module.isKernelImage() ? SIZE_MAX : module.offsets.size());
    const auto workOf = [&](ModuleId module) { return work[module]; };
    std::vector<ModuleId> order(modules.ids().begin(), modules.ids().end());
    std::ranges::stable_sort(order, std::greater(), workOf);
    if (!context.detail.inlineFrames && !context.detail.sourceFiles)
        return order;

    parallelFor(workers, std::min(order.size(), maxOpenModules), [&](std::size_t index) {
        if (const ElfSection* info = debugInfoOf(*modules[order[index]].entry, context.paths))
            work[order[index]] += info->size / bytesPerLocation;
    });
    std::ranges::stable_sort(order, std::greater(), workOf);
    return order;
}

// Asks the source only about the offsets that it has not symbolized before.
void symbolizeIncrementally(LoadingModule& entry, ModuleNames& wanted, const SymbolContext& context) {
    if (entry.source->isStale(context.paths))
        entry.close();
    if (!entry.known)
        entry.known = std::make_unique<LoadingModule::KnownNames>(LoadingModule::KnownNames{ModuleNames(entry.module)});
    ModuleNames& names = entry.known->names;
    auto& chains = entry.known->chains;

    std::vector<ModuleOffset> unnamed;
    std::ranges::copy_if(wanted.offsets, std::back_inserter(unnamed),
                         [&](ModuleOffset offset) { return !chains.contains(offset); });
    if (!unnamed.empty()) {
        names.ask(unnamed);
        entry.source->symbolize(names, context);
        for (std::size_t index = 0; index < unnamed.size(); ++index)
            chains.emplace(unnamed[index], std::move(names.chains[index]));
        names.ask({});
    }

    Compaction<FunctionId> functions(names.functions.size());
    for (std::size_t index = 0; index < wanted.offsets.size(); ++index) {
        for (FunctionId& function : wanted.chains[index] = chains.at(wanted.offsets[index]))
            functions.keep(function);
    }
    for (const FunctionId function : functions.oldIds())
        wanted.functions.add(names.functions[function]);
    wanted.status = names.status;
    wanted.foundBuildId = names.foundBuildId;
    wanted.reusedOffsets = names.reusedOffsets;
}

// Each process has its own modules of JIT code. A function that several have is listed under the first.
void appendModule(ModuleId module, bool isGenerated, ModuleNames& named, Names& names,
                  HashMap<std::string, FunctionId>& jitFunctions) {
    Table<FunctionId, FunctionId> finalId;
    for (Function& function : named.functions) {
        const auto next = FunctionId(names.functions.size());
        const bool isShared = isGenerated && function.language != SourceLanguage::Native;
        const FunctionId id = isShared ? jitFunctions.try_emplace(jitIdentityOf(function), next).first->second : next;
        finalId.add(id);
        function.module = module;
        if (id == next)
            names.functions.add(std::move(function));
    }
    for (FunctionChain& chain : named.chains) {
        for (FunctionId& function : chain)
            function = finalId[function];
        names.chains.add({chain.data(), chain.size()});
    }
    names.symbolStatus.add(named.status);
}

// Counts the samples with a frame at an address that has several names in a perf map.
void countReusedJitCode(const HitModules& modules, const Table<ModuleId, ModuleNames>& named,
                        Measurements& measurements) {
    if (std::ranges::all_of(named, [](const ModuleNames& names) { return names.reusedOffsets.empty(); }))
        return;
    Table<LocationId, std::uint8_t> isReused(measurements.locations.size());
    for (const ModuleId module : modules.ids()) {
        const auto& [entry, firstLocation, offsets] = modules[module];
        for (const ModuleOffset offset : named[module].reusedOffsets) {
            if (const auto found = std::ranges::equal_range(offsets, offset); !found.empty())
                isReused[LocationId(raw(firstLocation) + (found.begin() - offsets.begin()))] = 1;
        }
    }
    Table<StackId, std::uint8_t> hasReused(measurements.stacks.size());
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(hasReused.size())})
        hasReused[stack] = hasReused[measurements.stacks[stack].parent] | isReused[measurements.stacks[stack].key];
    for (const Event& event : measurements.events) {
        if (!event.isDerived) {
            measurements.anomalies.count(
                Anomaly::ReusedJitCode,
                std::ranges::count_if(event.samples.stack, [&](StackId stack) { return hasReused[stack] != 0; }));
        }
    }
}

}  // namespace

// At most the kernel and one more, and only on spare workers, since each stays in memory until its turn.
void whileSlowModulesLoad(ModuleRegistry& registry, const SymbolContext& context, int workers,
                          const std::function<void()>& work) {
    const auto packedSizeOf = [&](ModuleId id) {
        const ElfSection* info = registry[id].hits.empty() ? nullptr : debugInfoOf(registry[id], context.paths);
        return info && (info->flags & SHF_COMPRESSED) != 0 ? info->size : 0;
    };
    Table<ModuleId, std::uint64_t> sizes(raw(registry.ids().last));
    parallelFor(workers, sizes.size(), [&](std::size_t id) { sizes[ModuleId(id)] = packedSizeOf(ModuleId(id)); });
    const auto slowest = ModuleId(std::ranges::max_element(sizes) - sizes.begin());  // else `unknown`
    std::vector tasks{work};
    for (const ModuleId id : {slowest, ModuleRegistry::kernel}) {
        if (LoadingModule& entry = registry[id];
            !entry.hits.empty() && !entry.module.isUnknown() && std::cmp_less(tasks.size(), workers)) {
            entry.preparation = std::async(std::launch::deferred, entry.source->preparation(context));
            tasks.emplace_back([preparation = entry.preparation] { preparation.wait(); });
        }
    }
    inParallel(workers, tasks);
}

Names symbolize(Measurements& measurements, ModuleRegistry& registry, const SymbolContext& context, int workers,
                Progress* finalProgress) {
    if (finalProgress)
        finalProgress->begin(Progress::Stage::Symbolizing);
    const HitModules modules = numberLocations(registry, measurements, finalProgress != nullptr);
    Table<ModuleId, ModuleNames> named;
    for (const HitModule& module : modules)
        named.add(ModuleNames(module.entry->module, module.offsets));

    const std::vector<ModuleId> order = longestFirst(modules, context, workers);
    if (finalProgress)
        ::malloc_trim(0);  // one worker's allocator cannot reuse what another has freed
    std::atomic<std::size_t> done = 0;
    parallelFor(workers, order.size(), [&](std::size_t index) {
        LoadingModule& entry = *modules[order[index]].entry;
        ModuleNames& names = named[order[index]];
        if (entry.preparation.valid())
            std::exchange(entry.preparation, {}).get();
        if (!finalProgress) {
            symbolizeIncrementally(entry, names, context);
            return;
        }
        entry.known.reset();  // symbolizing can use the memory
        entry.source->symbolize(names, context);
        entry.close();
        finalProgress->report(double(done += names.offsets.size()) / double(measurements.locations.size()));
    });

    countReusedJitCode(modules, named, measurements);
    Names names;
    HashMap<std::string, FunctionId> jitFunctions;
    Table<ModuleId, ModuleInfo> info;
    for (const ModuleId module : modules.ids()) {
        appendModule(module, measurements.modules[module].isGenerated(), named[module], names, jitFunctions);
        info.add({modules[module].entry->module, modules[module].entry->firstMapping});
        if (info[module].module.buildId.empty())
            info[module].module.buildId = named[module].foundBuildId;
    }
    names.code = std::make_shared<const LocalCode>(std::move(info), context.kernel.info(), context.paths.search(),
                                                   context.paths.site());
    return names;
}

}  // namespace ember
