#include "core/capture/cache/cached_files.h"

#include "core/capture/cache/cache_layout.h"
#include "core/capture/cache/kept_sources.h"
#include "core/rings/proc_records.h"
#include "core/symbols/jit/jitdump.h"
#include "core/symbols/jit/perf_map.h"
#include "core/symbols/live_process.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr std::size_t maxCachedText = 256 << 20;

std::string textOfFile(const Path& path) {
    const std::optional<File> file = File::openIfRegular(path);
    return file ? file->readAll(maxCachedText) : "";
}

// What the kernel's symbols depend on: the boot, and which modules lie where.
std::string kernelStateOf(KernelAccess& kernel) {
    static const QRegularExpression useCounts(R"( \d+ \S+ Live)");
    return kernel.readFile("/proc/sys/kernel/random/boot_id") +
           QString::fromStdString(kernel.readFile("/proc/modules")).remove(useCounts).toStdString() + "end\n";
}

// The line of that symbol, or nothing.
std::string lineInKallsyms(const std::string& text, const std::string& symbol) {
    const std::size_t found = text.find(' ' + symbol + '\n');
    const std::size_t start = text.rfind('\n', found) + 1;
    return found == std::string::npos ? "" : text.substr(start, found + symbol.size() + 2 - start);
}

ModuleOffset addressInKallsyms(const std::string& text, const std::string& symbol) {
    return ModuleOffset{std::strtoull(lineInKallsyms(text, symbol).c_str(), nullptr, 16)};
}

}  // namespace

LocalCacher::LocalCacher(Survey survey, KernelAccess& kernel, Progress& progress)
    : m_survey(std::move(survey)),
      m_paths({}, m_survey.site, progress),
      m_kernel(kernel),
      m_progress(progress),
      m_manifest(m_survey.site) {}

void LocalCacher::keep(const ModuleInfo& info) {
    m_progress.throwIfCancelled();
    std::string id = info.module.buildId;
    try {
        id = keepFiles(info);
    } catch (const Error&) {  // as with a home folder that is full or read-only
        m_progress.throwIfCancelled();
    }
    if (!info.module.hasCode() || info.module.isGenerated())
        return;
    const std::string path = info.module.isVdso() ? info.mapping.vdsoPath(m_survey.architecture) : info.module.path;
    const auto [known, isNew] = m_ids.try_emplace(path, id);
    if (isNew || known->second != id)
        m_manifest.addBuild(id);
    if (known->second != id)
        known->second.clear();
}

void LocalCacher::keepAll(const Survey& survey) {
    for (const ModuleInfo& info : survey.modules) {
        const auto hasSamePath = [&](const ModuleInfo& other) { return other.module.path == info.module.path; };
        if (!info.module.isGenerated() ||
            std::ranges::count_if(survey.modules, hasSamePath) == 1)  // or a pid was reused
            keep(info);
    }
    for (std::size_t index = 0; index < survey.hits.size(); ++index) {
        try {
            if (!survey.hits[index].empty())
                keepSources(survey.modules[index], survey.hits[index], m_paths);
        } catch (const Error&) {  // they are still found while they stay as they are
            m_progress.throwIfCancelled();
        }
    }
    renewKernelSymbols(survey.kernelHits);
}

BuildIdsByPath LocalCacher::buildIds() const {
    BuildIdsByPath ids = m_ids;
    std::erase_if(ids, [](const auto& entry) { return entry.second.empty(); });
    return ids;
}

// Returns the build id.
std::string LocalCacher::keepFiles(const ModuleInfo& info) {
    const auto& [module, mapping] = info;
    if (module.isInKernel() && !std::exchange(m_hasKallsyms, true))
        readKernelSymbols(true);
    if (module.isGenerated() && !JitDump::isNamedLikeOne(module.path))
        keepPerfMap(info);
    if (!module.isBinary() && !module.isVdso())
        return module.isKernelImage() ? m_survey.kernel.buildId : module.buildId;
    const ModuleFiles files = ModuleFiles::find(module, mapping, m_paths);
    if (!files.binary || files.status == SymbolStatus::Changed)
        return module.buildId;
    if (const Path kept = m_survey.site.ownCacheFolder(); module.isVdso() && module.buildId.empty() && !kept.empty())
        storeInCache(kept / mapping.vdsoFileName(), asText(files.binary->content()), m_progress);
    keepBuild(*files.binary, module.path, module.isVdso() ? "vdso" : "elf", m_progress);
    if (files.debug)
        keepBuild(*files.debug, module.path, "debug", m_progress);
    return files.binary->buildId();
}

// Printing kallsyms takes the kernel longer than all else in a short recording.
void LocalCacher::readKernelSymbols(bool mayReuse) {
    const std::string& id = m_survey.kernel.buildId;
    const Path own = m_survey.kernel.cachedKallsyms(m_survey.site);
    const Path latest = id.size() >= 4 ? cachedBuildFolder(id) / "kallsyms" : Path();
    const Path stateFile = Path(latest) += "-state";
    const std::string state = kernelStateOf(m_kernel);
    const std::string stored = textOfFile(stateFile);
    const bool isReused = mayReuse && !latest.empty() && stored.starts_with(state) && linkInCache(latest, own);
    m_boundsOfReusedKallsyms = isReused ? std::optional(stored) : std::nullopt;
    const std::string text = isReused ? "" : m_kernel.readFile("/proc/kallsyms", maxCachedText);
    if (!isReused)
        cacheKallsyms(text, m_survey, m_progress);
    std::error_code ignored;
    if (latest.empty() || !std::filesystem::equivalent(latest, own, ignored))
        return;
    if (!isReused)
        storeInCache(stateFile, state + lineInKallsyms(text, "_stext") + lineInKallsyms(text, "_etext"), m_progress);
    if (!std::filesystem::exists(entryInPerfCache(id) / "kallsyms", ignored))
        shareWithPerf(id, kernelPath, "kallsyms");
}

// Code that the kernel generates, such as BPF programs, comes and goes without changing its state.
void LocalCacher::renewKernelSymbols(std::pair<ModuleOffset, ModuleOffset> hits) {
    try {
        if (const std::optional<std::string>& bounds = m_boundsOfReusedKallsyms;
            bounds &&
            (hits.first < addressInKallsyms(*bounds, "_stext") || hits.second >= addressInKallsyms(*bounds, "_etext")))
            readKernelSymbols(false);
    } catch (const Error&) {
        m_progress.throwIfCancelled();
    }
}

// A process that is still running may yet write its map, as a JVM does on request.
void LocalCacher::keepPerfMap(const ModuleInfo& info) const {
    const Path kept = m_survey.site.ownCacheFolder();
    if (kept.empty() || startTimeOf(info.mapping.pid))
        return;
    const PerfMap map = PerfMap::find(info.module.path, info.mapping.pid, m_paths, info.mapping.process);
    if (map.status == SymbolStatus::Found && map.file->sizeIfRegular() < maxCachedText)
        storeInCache(kept / info.module.name(), map.file->readAll(maxCachedText), m_progress);
}

void cacheKallsyms(std::string_view text, const Survey& survey, const Progress& progress) {
    const Path own = survey.kernel.cachedKallsyms(survey.site);
    if (own.empty() || !showsAddresses(text))
        return;
    if (survey.kernel.buildId.size() >= 4) {
        const Path latest = folderForBuild(survey.kernel.buildId) / "kallsyms";
        if (std::error_code ignored; textOfFile(latest) != text) {
            std::filesystem::remove(Path(latest) += "-state", ignored);
            storeInCache(latest, text, progress);
        }
        if (linkInCache(latest, own))
            return;
    }
    storeInCache(own, text, progress);
}

void cacheLocalFiles(const Path& recording, JitFileKeeper& jitFiles, Progress& progress) {
    const Survey survey = surveyRecording(recording, progress);
    KernelAccess kernel;
    LocalCacher cacher(survey, kernel, progress);
    cacher.manifest().addRecording(recording);
    jitFiles.setSite(survey.site);
    for (const auto& [module, mapping] : survey.generated) {
        if (JitDump::isNamedLikeOne(module.path))
            jitFiles.noteDump(mapping.pid, module.path);
        else
            jitFiles.noteProcess(mapping.pid);
    }
    jitFiles.finish();
    cacher.keepAll(survey);
    addBuildIdTable(recording, cacher.buildIds());
}

}  // namespace ember
