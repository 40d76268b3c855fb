#include "core/capture/record/cached_files.h"

#include "core/base/output_file.h"
#include "core/capture/record/build_id_table.h"
#include "core/symbols/jit/jitdump.h"
#include "core/symbols/jit/perf_map.h"
#include "core/symbols/live_process.h"

#include <QRegularExpression>

#include <fcntl.h>
#include <unistd.h>

namespace ember {
namespace {

constexpr std::size_t perfIdDigits = 40;
constexpr std::size_t maxCachedText = 256 << 20;

std::string textOfFile(const Path& path) {
    const std::optional<File> file = File::openIfRegular(path);
    return file ? file->readAll(maxCachedText) : "";
}

bool linkFile(const Path& from, const Path& to) {
    std::error_code ignored;
    std::filesystem::create_directories(to.parent_path(), ignored);
    std::filesystem::remove(to, ignored);
    return ::linkat(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

// `.build-id/ab/cdef` is a link to the folder `RECORDED-PATH/abcdef`.
Path entryInPerfCache(std::string_view recordedPath, const std::string& id) {
    const Path entry = perfCacheFolder() / ".build-id" / id.substr(0, 2) / id.substr(2);
    const Path folder = (Path("/") / withoutDeletedMark(recordedPath)).lexically_normal().relative_path() / id;
    if (std::error_code ignored; !std::filesystem::is_directory(entry, ignored)) {
        std::filesystem::create_directories(perfCacheFolder() / folder, ignored);
        std::filesystem::create_directories(entry.parent_path(), ignored);
        std::filesystem::remove(entry, ignored);
        std::filesystem::create_symlink("../.." / folder, entry, ignored);
    }
    return entry;
}

class LocalCacher {
public:
    LocalCacher(const Path& recording, Progress& progress)
        : m_survey(surveyRecording(recording, progress)), m_paths({}, m_survey.site, progress), m_progress(progress) {}

    // Returns the ids of the paths that had one build.
    BuildIdsByPath cacheAll() && {
        for (const ModuleInfo& info : m_survey.modules) {
            m_progress.throwIfCancelled();
            const std::string path =
                info.module.isVdso() ? info.mapping.vdsoPath(m_survey.architecture) : info.module.path;
            std::string id = info.module.buildId;
            try {
                keep(info, id);
            } catch (const Error&) {  // as with a home folder that is full or read-only
                m_progress.throwIfCancelled();
            }
            if (const auto [known, isNew] = m_ids.try_emplace(path, id); !isNew)
                known->second.clear();
        }
        std::erase_if(m_ids, [](const auto& entry) { return entry.second.empty(); });
        return std::move(m_ids);
    }

private:
    void keep(const ModuleInfo& info, std::string& id) {
        const auto& [module, mapping] = info;
        if (module.isInKernel() && !std::exchange(m_hasKallsyms, true))
            cacheKernel();
        if (module.isGenerated() && !JitDump::isNamedLikeOne(module.path))
            cachePerfMap(info);
        if (!module.isBinary() && !module.isVdso())
            return;
        const ModuleFiles files = ModuleFiles::find(module, mapping, m_paths);
        if (!files.binary || files.status == SymbolStatus::Changed)
            return;
        id = files.binary->buildId();
        if (const Path kept = m_survey.site.ownCacheFolder(); module.isVdso() && !kept.empty())
            storeInCache(kept / mapping.vdsoFileName(), asText(files.binary->content()), m_progress);
        addToPerfCache(*files.binary, module.path, module.isVdso() ? "vdso" : "elf", m_progress);
        if (files.debug)
            addToPerfCache(*files.debug, module.path, "debug", m_progress);
    }

    void cacheKernel() const {
        cacheKallsyms(textOfFile("/proc/kallsyms"), m_survey, m_progress);
        const std::string& id = m_survey.kernel.buildId;
        const Path own = m_survey.kernel.cachedKallsyms(m_survey.site);
        if (std::error_code ignored; id.size() >= 4 && std::filesystem::exists(own, ignored)) {
            const Path shared = entryInPerfCache("[kernel.kallsyms]", id) / "kallsyms";  // for `perf archive`
            if (!std::filesystem::exists(shared, ignored) && !linkFile(own, shared))
                storeInCache(shared, textOfFile(own), m_progress);
        }
    }

    // A process that is still running may yet write its map, as a JVM does on request.
    void cachePerfMap(const ModuleInfo& info) const {
        const Path kept = m_survey.site.ownCacheFolder();
        const bool isPidUnique = std::ranges::count(m_survey.modules, info.module.path,
                                                    [](const ModuleInfo& other) { return other.module.path; }) == 1;
        if (kept.empty() || !isPidUnique || startTimeOf(info.mapping.pid))
            return;
        const PerfMap map = PerfMap::find(info.module.path, info.mapping.pid, m_paths, info.mapping.process);
        if (map.status == SymbolStatus::Found && map.file->sizeIfRegular() < maxCachedText)
            storeInCache(kept / info.module.name(), map.file->readAll(maxCachedText), m_progress);
    }

    Survey m_survey;
    SearchPaths m_paths;
    Progress& m_progress;
    BuildIdsByPath m_ids;
    bool m_hasKallsyms = false;
};

}  // namespace

void storeInCache(const Path& path, std::string_view content, const Progress& progress) {
    constexpr std::size_t step = 4 << 20;
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    std::filesystem::remove(path, ignored);  // an OutputFile refuses to replace a program
    OutputFile file(path, {.isPrivate = true, .progress = &progress});
    for (std::size_t done = 0; done < content.size(); done += step)
        file.append(content.substr(done, step));
    file.commit();
}

// A hard link is free, but `cp` over the original would change it too.
void addToPerfCache(const ElfFile& file, std::string_view recordedPath, const char* name, const Progress& progress) {
    constexpr std::size_t largestWorthCopying = 64 << 20;
    if (file.buildId().size() < 4)
        return;
    const Path target = entryInPerfCache(recordedPath, file.buildId().substr(0, perfIdDigits)) / name;
    if (const std::unique_ptr<ElfFile> kept = ElfFile::open(target); kept && kept->buildId() == file.buildId())
        return;
    const bool prefersLink = isPackaged(file.path()) || file.content().size() > largestWorthCopying;
    if (prefersLink && linkFile(file.path(), target))
        return;
    storeInCache(target, asText(file.content()), progress);
    if (std::error_code ignored; file.wasOverwritten())
        std::filesystem::remove(target, ignored);
}

void cacheKallsyms(std::string_view text, const Survey& survey, const Progress& progress) {
    static const QRegularExpression visibleAddress("^0*[1-9a-f]", QRegularExpression::MultilineOption);
    const Path own = survey.kernel.cachedKallsyms(survey.site);
    if (own.empty() || !QString::fromLatin1(QByteArrayView(text.substr(0, 1 << 20))).contains(visibleAddress))
        return;
    if (survey.kernel.buildId.size() >= 4) {
        const Path latest = fetchedFolderOf(survey.kernel.buildId) / "kallsyms";
        if (textOfFile(latest) != text)
            storeInCache(latest, text, progress);
        if (linkFile(latest, own))
            return;
    }
    storeInCache(own, text, progress);
}

void cacheLocalFiles(const Path& recording, Progress& progress) {
    addBuildIdTable(recording, LocalCacher(recording, progress).cacheAll());
}

}  // namespace ember
