#include "core/capture/cache/cache_layout.h"
#include "core/capture/cache/kept_files.h"
#include "core/table/units.h"

#include <QDir>
#include <QSettings>

#include <sys/file.h>
#include <sys/stat.h>

#include <set>

namespace ember {
namespace {

constexpr auto limitKey = "cache/limit";

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error))
        paths.push_back(entry->path());
    return paths;
}

// A run's folder, or a build's.
struct CacheEntry {
    Path folder;
    std::string buildId;
    Nanoseconds lastUse = 0;
    bool isNeeded = false;
    bool isInUse = false;  // by a recording that is under way
};

// The recordings that a path stands for. The file may have become `NAME.old`, or still be `NAME.partial`.
class RecordingsOnDisk {
public:
    // Where we cannot look, it may be there too.
    bool has(const Path& recording, Nanoseconds startTime) {
        if (std::error_code error; !std::filesystem::exists(recording, error) && error)
            return true;
        if (timesIn(recording).contains(startTime))
            return true;
        const QFileInfo file(toQString(recording));
        return std::ranges::any_of(file.dir().entryInfoList(QDir::Files | QDir::Hidden), [&](const QFileInfo& other) {
            return other.fileName().startsWith(file.fileName()) &&
                   timesIn(toPath(other.filePath())).contains(startTime);
        });
    }

private:
    const std::set<Nanoseconds>& timesIn(const Path& recording) {
        const auto [known, isNew] = m_times.try_emplace(recording);
        return isNew ? known->second = startTimesIn(recording) : known->second;
    }

    std::map<Path, std::set<Nanoseconds>> m_times;
};

std::vector<Path> buildFolders() {
    std::vector<Path> folders;
    for (const Path& group : entriesOf(cacheFolder() / ".build-id"))
        std::ranges::move(entriesOf(group), std::back_inserter(folders));
    return folders;
}

std::vector<Path> runFolders() {
    return entriesOf(cacheFolder() / "kept");
}

class CacheContents {
public:
    CacheContents() {
        for (const Path& folder : buildFolders()) {
            std::error_code ignored;
            const std::string id = folder.parent_path().filename().native() + folder.filename().native();
            m_builds[id] = {folder, id, 0, !std::filesystem::exists(folder / evictableMarkName, ignored)};
        }
        for (const Path& folder : runFolders())
            addRun(folder);
    }

    // Oldest first.
    std::vector<CacheEntry> entries() const {
        std::vector<CacheEntry> all = m_runs;
        std::ranges::copy(m_builds | std::views::values, std::back_inserter(all));
        std::ranges::stable_sort(all, {}, &CacheEntry::lastUse);
        return all;
    }

    int keptRuns() const { return int(std::ranges::count(m_runs, true, &CacheEntry::isNeeded)); }

private:
    void addRun(const Path& folder) {
        CacheEntry run{.folder = folder, .lastUse = toQString(folder.filename()).toULongLong()};
        const std::optional<File> manifest = File::openIfRegular(folder / manifestName);
        run.isInUse = manifest && flock(manifest->descriptor(), LOCK_EX | LOCK_NB) != 0;
        run.isNeeded = !manifest || run.isInUse;
        const QByteArrayList entries =
            QByteArray::fromStdString(manifest ? manifest->readAll(SIZE_MAX) : "").split('\0');
        for (const QByteArray& entry : entries) {
            const Path path = entry.toStdString();
            run.isNeeded = run.isNeeded || (path.is_absolute() && m_recordings.has(path, run.lastUse));
        }
        for (const QByteArray& entry : entries) {
            if (const auto found = m_builds.find(entry.toStdString()); found != m_builds.end()) {
                CacheEntry& build = found->second;
                build.lastUse = std::max(build.lastUse, run.lastUse);
                build.isNeeded |= run.isNeeded;
                build.isInUse |= run.isInUse;
            }
        }
        m_runs.push_back(run);
    }

    RecordingsOnDisk m_recordings;
    std::vector<CacheEntry> m_runs;
    std::map<std::string, CacheEntry> m_builds;
};

// Each file counts once. A build with a third link, besides ours and that in perf's cache, is still installed and so
// takes no room of its own.
class SizeTally {
public:
    void add(const CacheEntry& entry) { count(entry, 1); }
    void remove(const CacheEntry& entry) { count(entry, -1); }
    std::uint64_t bytes() const { return m_bytes; }

private:
    void count(const CacheEntry& entry, int change) {
        for (const Path& path : entriesOf(entry.folder)) {
            struct stat file{};
            const bool isOfBuild = path.filename() == "elf" || path.filename() == "debug";
            if (lstat(path.c_str(), &file) != 0 || (isOfBuild && file.st_nlink > 2))
                continue;
            int& links = m_links[file.st_ino];
            const bool wasCounted = std::exchange(links, std::max(links + change, 0)) > 0;
            if (wasCounted != (links > 0))
                m_bytes = wasCounted ? m_bytes - file.st_size : m_bytes + file.st_size;
        }
    }

    std::map<ino_t, int> m_links;
    std::uint64_t m_bytes = 0;
};

// perf's cache loses only the files that we linked into it, and not those that perf has since relied on for a recording
// of its own. It then writes `probes` beside them.
void drop(const CacheEntry& entry) {
    std::error_code ignored;
    if (!entry.buildId.empty() && !std::filesystem::exists(entryInPerfCache(entry.buildId) / "probes", ignored)) {
        const Path shared = entryInPerfCache(entry.buildId);
        for (const Path& file : entriesOf(entry.folder)) {
            if (std::filesystem::equivalent(file, shared / file.filename(), ignored))
                std::filesystem::remove(shared / file.filename(), ignored);
        }
        if (std::filesystem::remove(std::filesystem::canonical(shared, ignored), ignored))  // only if it is empty
            std::filesystem::remove(shared, ignored);
    }
    std::filesystem::remove_all(entry.folder, ignored);
}

}  // namespace

std::uint64_t storedCacheLimit() {
    return QSettings("emberscope", "emberscope").value(limitKey, quint64{defaultCacheLimit}).toULongLong();
}

void storeCacheLimit(std::uint64_t bytes) {
    QSettings("emberscope", "emberscope").setValue(limitKey, quint64{bytes});
}

CacheUsage measureCache() {
    const CacheContents contents;
    SizeTally all;
    SizeTally needed;
    for (const CacheEntry& entry : contents.entries()) {
        all.add(entry);
        if (entry.isNeeded)
            needed.add(entry);
    }
    return {all.bytes(), needed.bytes(), contents.keptRuns()};
}

QString describeCache(const CacheUsage& usage) {
    return Tr::tr("Programs and symbols cached for recordings use %1.").arg(formatBytes(usage.bytes)) + ' ' +
           Tr::tr("%1 of the cache is needed by %n recording(s) on this disk.", nullptr, usage.keptRuns)
               .arg(formatBytes(usage.neededBytes));
}

CacheUsage clearCache(CacheClearing extent) {
    const std::uint64_t limit = storedCacheLimit();
    const std::vector<CacheEntry> entries = CacheContents().entries();
    SizeTally size;
    for (const CacheEntry& entry : entries)
        size.add(entry);
    for (const CacheEntry& entry : entries) {
        if (extent == CacheClearing::ToLimit && size.bytes() <= limit)
            break;
        if (extent == CacheClearing::All ? entry.isInUse : entry.isNeeded)
            continue;
        size.remove(entry);
        drop(entry);
    }
    return measureCache();
}

std::optional<Diagnostic> keepCacheWithinLimit() {
    if (std::error_code ignored; !std::filesystem::remove(growthFlag(), ignored))
        return std::nullopt;
    const std::uint64_t limit = storedCacheLimit();
    SizeTally size;
    for (const std::vector<Path>& folders : {buildFolders(), runFolders()}) {
        for (const Path& folder : folders)
            size.add({folder});
    }
    const std::uint64_t left = size.bytes() <= limit ? 0 : clearCache(CacheClearing::ToLimit).bytes;
    if (left <= limit)
        return std::nullopt;
    return Diagnostic{"cache-full",
                      Severity::Warning,
                      Tr::tr("The cached files that your recordings need use %1, which exceeds the cache limit of %2.")
                          .arg(formatBytes(left), formatBytes(limit)),
                      {},
                      Tr::tr("Delete old recordings, or raise the limit in Settings or with “emberscope-cli cache”.")};
}

}  // namespace ember
