#include "core/ingest/naming.h"

#include "core/ingest/name_cache.h"
#include "core/jobs/workers.h"
#include "core/symbols/cut_files.h"
#include "core/symbols/jit/perf_map.h"
#include "core/symbols/sources/local_code.h"

namespace ember {
namespace {

// Scripts match these, so they are not translated.
std::string_view frameNameOf(Gap gap) {
    switch (gap) {
    case Gap::CopyTooShort:
    case Gap::DepthLimit:
        return "[truncated]";
    case Gap::UnwindFailed:
        return "[callers unknown]";
    case Gap::UserStackLost:
        return "[user stack lost]";
    case Gap::Guest:
        return "[guest]";
    case Gap::SkippedCaller:
        return "[caller unknown]";
    case Gap::EstimatedPlace:
        return "[near here]";
    case Gap::Running:
        return "[running]";
    case Gap::Preempted:
        return "[preempted]";
    case Gap::Woken:
        return "[waiting for a CPU]";
    case Gap::Sleeping:
        return "[sleeping]";
    case Gap::Uninterruptible:
        return "[uninterruptible]";
    case Gap::UnmappedAddress:
        break;
    }
    return "[unknown]";
}

void nameGaps(ModuleNames& names) {
    for (std::size_t index = 0; index < names.offsets.size(); ++index)
        names.chains[index].push_back(names.fromText(frameNameOf(gapOf(names.offsets[index]))));
}

void nameFromRecording(const std::vector<RecordedSymbol>& recorded, ModuleNames& names) {
    std::vector<Symbol> symbols;
    symbols.reserve(recorded.size());
    for (const RecordedSymbol& symbol : recorded)
        symbols.push_back({raw(symbol.offset), raw(symbol.offset) + symbol.size, symbol.name});
    const SymbolTable table(std::move(symbols));
    for (std::size_t index = 0; index < names.offsets.size(); ++index) {
        if (const Symbol* symbol = table.find(raw(names.offsets[index])); symbol && !symbol->text.empty())
            names.chains[index].push_back(names.fromText(symbol->name()));
    }
}

class ModuleNamer {
public:
    ModuleNamer(const KernelClues& clues, const SearchPaths& paths, const LoadOptions& options,
                const Progress& progress)
        : m_clues(clues), m_paths(paths), m_options(options), m_progress(progress) {}

    void name(LoadingModule& entry, ModuleNames& names) {
        entry.rules.reset();
        const Module& module = entry.module;
        if (module.kind == ModuleKind::Unknown)
            nameGaps(names);
        else if (!entry.recordedSymbols.empty())
            nameFromRecording(entry.recordedSymbols, names);
        else if (module.kind == ModuleKind::Jit)
            entry.reusedOffsets =
                nameFromPerfMap(module.path, entry.firstMapping.pid, m_paths, names, entry.firstMapping.process);
        else if (module.kind == ModuleKind::Kernel)
            kernel().nameKernel(names);
        else if (module.kind != ModuleKind::KernelModule ||
                 !kernel().nameModule(module, entry.firstMapping.start, names))
            nameFromFiles(entry, names);
        entry.symbols.reset();
        entry.files.reset();

        for (std::size_t index = 0; index < names.offsets.size(); ++index) {
            if (names.chains[index].empty())
                names.chains[index].push_back(names.unnamed(codeOffsetOf(names.offsets[index])));
        }
    }

private:
    // Without a cache, a module is freed as soon as it is named.
    void nameFromFiles(LoadingModule& entry, ModuleNames& names) const {
        const CutFileWatch watch;
        NameCache::OpenModule own;
        const bool isCached = m_options.cache && entry.module.kind == ModuleKind::File;
        NameCache::OpenModule& open = isCached ? m_options.cache->at(entry.module, entry.firstMapping.file.inode) : own;
        if (!open.namer) {
            entry.findFiles(m_paths);
            open.files = std::move(*entry.files);
            open.writeTimes = open.files.writeTimes();
            // Inlined namesakes have no symbols, so only their files tell them apart.
            const bool needsFiles = m_options.sourceFiles || (m_options.inlineFrames && !m_options.onlyStacks);
            open.namer.emplace(entry.module, open.files, m_paths, DebugDetail{m_options.inlineFrames, needsFiles},
                               std::move(entry.symbols));
        }
        open.namer->name(names, m_progress);
        if (watch.sawCut() || open.files.wereOverwritten()) {
            names = ModuleNames(entry.module, names.offsets);
            names.status = SymbolStatus::Mismatched;
            open.namer.reset();
        } else if (!open.files.all().empty()) {
            entry.foundBuildId = open.files.all().front()->buildId();
        }
    }

    const KernelSymbols& kernel() {
        const std::scoped_lock lock(m_kernelMutex);
        std::optional<KernelSymbols>& symbols = m_options.cache ? m_options.cache->kernel : m_kernel;
        return symbols ? *symbols : symbols.emplace(m_clues, m_paths);
    }

    const KernelClues& m_clues;
    const SearchPaths& m_paths;
    const LoadOptions& m_options;
    const Progress& m_progress;
    std::mutex m_kernelMutex;
    std::optional<KernelSymbols> m_kernel;
};

// A module with one location can be the longest job, if its debug information is large. In units of locations.
std::size_t workOfDebugInfo(LoadingModule& entry, const SearchPaths& paths) {
    constexpr std::size_t bytesPerLocation = 500;
    if (entry.module.kind != ModuleKind::File || !entry.recordedSymbols.empty())
        return 0;
    for (const ElfFile* file : entry.findFiles(paths).all()) {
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
        work.add(modules[module]->module.kind == ModuleKind::Kernel ? SIZE_MAX : offsets[module].size());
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
        std::ranges::sort(places);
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

Names nameLocations(const Measurements& measurements, const Table<ModuleId, LoadingModule*>& modules,
                    const KernelClues& kernel, const SearchPaths& paths, const LoadOptions& options,
                    Progress& progress) {
    Table<ModuleId, std::vector<ModuleOffset>> offsets(modules.size());
    for (const Location& location : measurements.locations)
        offsets[location.module].push_back(location.offset);
    Table<ModuleId, ModuleNames> named;
    for (const ModuleId module : modules.ids())
        named.add({measurements.modules[module], offsets[module]});

    const std::vector<ModuleId> order = longestFirst(modules, offsets, paths, options);
    const auto turn = options.cache ? options.cache->beginLoad() : std::unique_lock<std::mutex>();
    ModuleNamer namer(kernel, paths, options, progress);
    std::atomic<std::size_t> done = 0;
    parallelFor(options.workers, order.size(), [&](std::size_t index) {
        const ModuleId module = order[index];
        namer.name(*modules[module], named[module]);
        progress.report(static_cast<double>(done += offsets[module].size()) /
                        static_cast<double>(measurements.locations.size()));
    });

    Names names;
    Table<ModuleId, ModuleClues> clues;
    for (const ModuleId module : modules.ids()) {
        appendModule(module, named[module], names);
        clues.add({modules[module]->module, modules[module]->firstMapping});
        if (clues[module].module.buildId.empty())
            clues[module].module.buildId = modules[module]->foundBuildId;
    }
    names.code = std::make_shared<const LocalCode>(std::move(clues), kernel, paths.search(), paths.site());
    return names;
}

}  // namespace ember
