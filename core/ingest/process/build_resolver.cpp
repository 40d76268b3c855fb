#include "core/ingest/process/build_resolver.h"

namespace ember {
namespace {

// Containers of one image show a file under several devices. But small inode numbers recur in every new file system.
bool isOneFile(const Inode& a, const Inode& b) {
    constexpr std::uint64_t fewFiles = 1000;
    return a.mayBe(b) && (a.device == b.device || a.number > fewFiles);
}

bool canBeFound(const Module& module, const SearchPaths& paths) {
    std::vector<Path> candidates{withoutDeletedMark(module.path)};
    std::ranges::copy(paths.given(candidates.front()), std::back_inserter(candidates));
    std::ranges::copy(paths.inPerfCache(module.buildId, "elf"), std::back_inserter(candidates));
    return std::ranges::any_of(candidates, [&](const Path& candidate) {
        const std::unique_ptr<ElfFile> file = ElfFile::open(candidate);
        return file && file->buildId().starts_with(module.buildId);
    });
}

void doubtBuildId(LoadingModule& entry) {
    const std::scoped_lock lock(entry.mutex);
    entry.firstMapping.file.isIdDoubtful = true;
}

}  // namespace

std::size_t BuildResolver::AtPath::indexOf(const FirstMapping& mapping) {
    const Inode& inode = mapping.file.inode;
    const auto known =
        std::ranges::find_if(inodes, [&](const MappedInode& old) { return isOneFile(old.inode, inode); });
    if (known == inodes.end()) {
        inodes.push_back({inode, mapping.offset, raw(mapping.end) - raw(mapping.start)});
        return inodes.size() - 1;
    }
    if (known->inode.generation == 0)  // synthesized records have none
        known->inode.generation = inode.generation;
    return known - inodes.begin();
}

const std::string& BuildResolver::AtPath::buildIdOf(const std::string& path) {
    constexpr std::size_t recordedDigits = 40;
    if (!buildIdNow) {
        const std::unique_ptr<ElfFile> file = ElfFile::open(path);
        buildIdNow = file ? file->buildId().substr(0, recordedDigits) : "";
    }
    return *buildIdNow;
}

LoadingModule& BuildResolver::moduleOf(const MmapRecord& mmap, Nanoseconds time, FirstMapping mapping,
                                       const RecordingClock& clock, const SearchPaths& paths) {
    m_hasMappedIds |= !mmap.buildId.empty();
    if (!mmap.buildId.empty())
        return withId({ModuleKind::File, mmap.path, mmap.buildId}, mapping, paths);

    AtPath& known = m_paths[mmap.path];
    if (std::exchange(known.isStampOld, false) &&
        FileStamp::of(mmap.path).value_or(FileStamp()).changed != known.stamp->changed)
        known = {};
    if (known.inodes.empty() && mmap.path.starts_with('/') && !paths.site().isAnotherMachine())
        known.stamp = FileStamp::of(mmap.path);
    mapping.file.mappedBy =
        known.stamp && !isPackaged(mmap.path) ? clock.limitOf(time, *known.stamp) : clock.limitOf(time);
    const std::size_t index = known.indexOf(mapping);
    const FileMatch fileMatch = known.stamp ? compareToMapped(*known.stamp, mapping.file) : FileMatch::Other;
    const std::span<const std::string> listed = m_metadata.buildIdsOf(mmap.path);
    if (listed.size() == 1) {
        if (LoadingModule* module = withListedId(mmap.path, listed.front(), mapping, clock, paths))
            return *module;
    } else if (fileMatch == FileMatch::Same && mmap.inode.isKnown() && m_hasMappedIds &&
               !known.buildIdOf(mmap.path).empty()) {
        // The kernel gives no build id while a file's first page is not resident, so its other mappings may have one.
        return withId({ModuleKind::File, mmap.path, *known.buildIdNow}, mapping, paths);
    } else {
        mapping.file.listedIds.assign(listed.begin(), listed.end());
    }
    const bool isHere = fileMatch <= FileMatch::Touched;
    LoadingModule*& module =
        known.byInode[isHere ? std::pair(std::size_t{0}, FileMatch::Same) : std::pair(index, fileMatch)];
    if (!module)
        module = &m_modules.addNew({ModuleKind::File, mmap.path}, mapping);
    return *module;
}

// Null if the id is known to be another file's.
LoadingModule* BuildResolver::withListedId(const std::string& path, const std::string& buildId, FirstMapping mapping,
                                           const RecordingClock& clock, const SearchPaths& paths) {
    AtPath& known = m_paths[path];
    const bool canCompare = known.stamp && paths.site().isThisHost();
    FileMatch fileMatch =
        canCompare ? checkListedId(path, *known.stamp, mapping.file, clock.limitOfEnd()) : FileMatch::Same;
    if (fileMatch != FileMatch::Same && known.buildIdOf(path) != buildId)  // so perf read another file than this one
        fileMatch = FileMatch::Same;
    if (fileMatch == FileMatch::Other)
        return nullptr;

    // Several files at this path share one listed id. If their segments differ, those tell which one it belongs to.
    const std::size_t index = known.indexOf(mapping);
    const MappedInode& first = known.inodes.front();
    const bool looksAlike = known.inodes[index].offset == first.offset && known.inodes[index].length == first.length;
    const auto isVerified = [&] {
        return canCompare && known.stamp->inode.mayBe(mapping.file.inode) && known.buildIdOf(path) == buildId;
    };
    mapping.file.isIdListed = true;
    LoadingModule& module = withId({ModuleKind::File, path, buildId}, mapping, paths, looksAlike ? 0 : index);
    if (fileMatch == FileMatch::Doubtful || (index > 0 && looksAlike && !isVerified()))
        doubtBuildId(module);
    return &module;
}

// Copies of a build are one module only if they have the same file name: linkers give the same id to files that differ
// only in their symbols. A nonzero `variant` always gets its own module.
LoadingModule& BuildResolver::withId(Module module, const FirstMapping& mapping, const SearchPaths& paths,
                                     std::size_t variant) {
    LoadingModule*& known = m_paths[module.path].byId[{module.buildId, variant}];
    if (known)
        return *known;
    if (variant != 0)
        return *(known = &m_modules.addNew(std::move(module), mapping));
    LoadingModule*& copy = m_builds[{module.buildId, std::string(withoutDeletedMark(module.name()))}];
    if (!copy || !canBeFound(copy->module, paths))
        copy = &m_modules.addNew(std::move(module), mapping);
    return *(known = copy);
}

void BuildResolver::learnBuildId(const std::string& path, const std::string& buildId) {
    const auto known = m_paths.find(path);
    if (known == m_paths.end() || known->second.byInode.size() != 1 || !known->second.byId.empty())
        return;
    LoadingModule& entry = *known->second.byInode.extract(known->second.byInode.begin()).mapped();
    known->second.byId[{buildId, 0}] = &entry;
    const std::scoped_lock lock(entry.mutex);
    entry.module.buildId = buildId;
    entry.firstMapping.file.isIdListed = true;
}

void BuildResolver::forgetRetired() {
    const auto isRetired = [](const auto& entry) { return entry.second->isRetired; };
    std::erase_if(m_builds, isRetired);
    for (auto& [path, known] : m_paths) {
        std::erase_if(known.byId, isRetired);
        std::erase_if(known.byInode, isRetired);
        known.isStampOld = known.stamp.has_value();
    }
    std::erase_if(m_paths, [](const auto& entry) { return entry.second.byId.empty() && entry.second.byInode.empty(); });
}

}  // namespace ember
