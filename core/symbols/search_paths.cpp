#include "core/symbols/search_paths.h"

#include "core/symbols/live_process.h"
#include "core/symbols/mapped_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSysInfo>

#include <xxhash.h>

namespace ember {
namespace {

constexpr const char* systemDebugFolder = "/usr/lib/debug";

Path below(const Path& root, const Path& absolute) {
    return root / absolute.lexically_normal().relative_path();
}

}  // namespace

Path cachedBuildFolder(const std::string& buildId) {
    return cacheFolder() / ".build-id" / buildId.substr(0, 2) / buildId.substr(2);
}

std::string nameOfCopy(std::string_view recordedPath, const Inode& inode) {
    const std::string_view path = withoutDeletedMark(recordedPath);
    return "file-" + std::to_string(XXH3_64bits(path.data(), path.size())) + '-' + std::to_string(inode.number) + '-' +
           std::to_string(inode.generation);
}

Path perfCacheFolder() {
    return toPath(QDir::homePath()) / ".debug";
}

RecordingSite RecordingSite::of(const Path& recording) {
    if (recording == "-")
        return {};
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(recording, ignored);
    return {.folder = std::filesystem::absolute(recording, ignored).parent_path(),
            .file = FileStamp::of(isFolder ? recording / "data" : recording)};
}

Path RecordingSite::ownCacheFolder() const {
    return startTime == 0 ? Path() : cacheFolder() / "kept" / std::to_string(startTime);
}

Path RecordingSite::keptSource(const std::string& buildId, const std::string& path) const {
    const Path cache = buildId.size() >= 4 ? cachedBuildFolder(buildId.substr(0, perfIdDigits)) : ownCacheFolder();
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(path), QCryptographicHash::Sha1).toHex();
    return cache.empty() ? cache : cache / ("source-" + hash.toStdString());
}

bool RecordingSite::isThisHost() const {
    return host.empty() || host == QSysInfo::machineHostName().toStdString();
}

bool RecordingSite::ranThisKernel() const {
    return kernelRelease.empty() || kernelRelease == QSysInfo::kernelVersion().toStdString();
}

bool RecordingSite::isAnotherMachine() const {
    return !ranThisKernel() && host != QSysInfo::machineHostName().toStdString();
}

std::vector<Path> SearchPaths::given(const Path& recorded) const {
    std::vector<Path> paths;
    if (!m_search.sysroot.empty())
        paths.push_back(below(m_search.sysroot, recorded));
    for (const Path& folder : m_search.folders) {
        if (folder.filename() == recorded.filename())
            paths.push_back(folder);
        paths.push_back(below(folder, recorded));
        paths.push_back(folder / recorded.filename());
    }
    return paths;
}

std::vector<Path> SearchPaths::buildIdEntries(const std::string& buildId) const {
    if (buildId.size() < 4)
        return {};
    std::vector<Path> entries = m_search.folders;
    if (!m_search.sysroot.empty())
        entries.push_back(below(m_search.sysroot, systemDebugFolder));
    entries.push_back(perfCacheFolder());
    entries.push_back(cacheFolder());
    entries.emplace_back(systemDebugFolder);
    for (Path& root : entries)
        root /= Path(".build-id") / buildId.substr(0, 2) / buildId.substr(2);
    return entries;
}

std::vector<Path> SearchPaths::byBuildId(const std::string& buildId) const {
    if (buildId.empty())
        return {};
    std::vector<Path> paths = m_search.folders;  // an entry may be the file itself, under any name
    for (const Path& entry : buildIdEntries(buildId)) {
        for (const char* suffix : {"/elf", "/vdso", "", "/debug", ".debug"})
            paths.push_back(Path(entry) += suffix);
    }
    return paths;
}

std::vector<Path> SearchPaths::inPerfCache(const std::string& buildId, const Path& name) const {
    std::vector<Path> paths = buildIdEntries(buildId);
    for (Path& entry : paths)
        entry /= name;
    return paths;
}

std::vector<Path> SearchPaths::byDebugLink(const Path& name, const Path& recorded, const Path& found) const {
    const Path inSystemFolder = below(systemDebugFolder, recorded.parent_path() / name);
    std::vector<Path> paths = given(inSystemFolder);
    for (const Path& folder : {found.parent_path(), recorded.parent_path()}) {
        paths.push_back(folder / name);
        paths.push_back(folder / ".debug" / name);
    }
    paths.push_back(inSystemFolder);
    return paths;
}

std::vector<Path> SearchPaths::fromDebuginfod(Artifact artifact, const std::string& buildId) const {
    if (!m_search.usesDebuginfod || buildId.empty())
        return {};
    return {download(artifact, buildId, *m_progress)};
}

std::vector<JitFile> SearchPaths::ofJitFile(const Path& recorded, Pid pid) const {
    using enum JitFile::FoundIn;
    std::vector<JitFile> files;
    for (Path& path : given(recorded))
        files.push_back({std::move(path), Given});
    if (const Path kept = m_site.ownCacheFolder(); !kept.empty())
        files.push_back({kept / recorded.filename(), Given});
    // On another host, or in a container, the same pid is another process. A jitdump's path is unique.
    const bool isMap = recorded.extension() == ".map";
    const bool isHere = isMap ? m_site.isThisHost() : !m_site.isAnotherMachine();
    if (const std::optional<Pid> inner = isHere ? innerPidOf(pid) : std::nullopt) {
        const Path inside = isMap ? Path("/tmp/perf-" + std::to_string(*inner) + ".map") : recorded;
        files.push_back({below(procFolderOf(pid) / "root", inside), Original});
    }
    if (isHere)
        files.push_back({recorded, Original});
    if (isHere && !isMap)  // a service can have its own /tmp, and no pids of its own
        files.push_back({below(procFolderOf(pid) / "root", recorded), Original});
    if (!m_site.folder.empty() && m_site.folder != recorded.parent_path())
        files.push_back({m_site.folder / recorded.filename(), BesideRecording});
    else if (!m_site.folder.empty() && !isHere && !isMap)  // a map in /tmp is this host's, not the recording's
        files.push_back({recorded, BesideRecording});
    return files;
}

}  // namespace ember
