#include "core/binary/search_paths.h"

#include <QDir>
#include <QSysInfo>

namespace ember {
namespace {

constexpr const char* systemDebugFolder = "/usr/lib/debug";

Path below(const Path& root, const Path& absolute) {
    return root / absolute.lexically_normal().relative_path();
}

// The pid by which a process knows itself, if it is alive and in a container.
std::optional<Pid> innerPidOf(Pid pid) {
    QFile status(QStringLiteral("/proc/%1/status").arg(pid));
    if (!status.open(QIODevice::ReadOnly))
        return std::nullopt;
    for (const QByteArray& line : status.readAll().split('\n')) {
        if (const QByteArrayList fields = line.split('\t'); fields.front() == "NSpid:" && fields.size() > 2)
            return fields.back().toInt();
    }
    return std::nullopt;
}

}  // namespace

Path fetchedFolderOf(const std::string& buildId) {
    return cacheFolder() / ".build-id" / buildId.substr(0, 2) / buildId.substr(2);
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
    entries.push_back(toPath(QDir::homePath()) / ".debug");
    entries.push_back(cacheFolder());
    entries.emplace_back(systemDebugFolder);
    for (Path& root : entries)
        root /= Path(".build-id") / buildId.substr(0, 2) / buildId.substr(2);
    return entries;
}

std::vector<Path> SearchPaths::byBuildId(const std::string& buildId) const {
    if (buildId.empty())
        return {};
    std::vector<Path> paths = m_search.folders;  // for those that are files, whatever their names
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

std::vector<Path> SearchPaths::ofJitFile(const Path& recorded, Pid pid) const {
    std::vector<Path> paths = given(recorded);
    if (!m_site.isAnotherMachine()) {  // where the same pid was another process
        if (const std::optional<Pid> inner = innerPidOf(pid)) {
            const Path inside =
                recorded.extension() == ".map" ? Path("/tmp/perf-" + std::to_string(*inner) + ".map") : recorded;
            paths.push_back(below(Path("/proc") / std::to_string(pid) / "root", inside));
        }
        paths.push_back(recorded);
    }
    if (!m_site.folder.empty())
        paths.push_back(m_site.folder / recorded.filename());
    return paths;
}

}  // namespace ember
