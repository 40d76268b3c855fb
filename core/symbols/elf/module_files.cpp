#include "core/symbols/elf/module_files.h"

#include "core/symbols/elf/go_image.h"
#include "core/symbols/live_process.h"

#include <elfutils/libdwelf.h>
#include <libdeflate.h>
#include <unistd.h>

namespace ember {
namespace {

std::vector<Path> elfFilesIn(const Path& folder) {
    constexpr int maxEntries = 500;
    std::vector<Path> paths;
    std::error_code error;
    std::filesystem::directory_iterator entry(folder, error);
    for (int count = 0; count < maxEntries && !error && entry != end(entry); ++count, entry.increment(error)) {
        std::array<std::byte, 4> magic{};
        const std::optional<File> file = File::openIfRegular(entry->path());
        if (file && file->sizeIfRegular() > magic.size() &&
            ::read(file->descriptor(), magic.data(), magic.size()) > 0 && asText(magic) == "\177ELF")
            paths.push_back(entry->path());
    }
    std::ranges::sort(paths);
    return paths;
}

// A memfd has a name, which is often that of the file that was read into it.
Path searchedPathOf(std::string_view recorded) {
    const std::string_view path = withoutDeletedMark(recorded);
    return isMemfd(path) ? Path("/") / path.substr(path.find(':') + 1) : Path(path);
}

int richnessOf(const ElfFile* file) {
    if (!file)
        return 0;
    return (file->hasDebugInfo() ? 2 : 0) + (file->section(".symtab") ? 1 : 0);
}

class FileFinder {
public:
    FileFinder(const Module& module, const FirstMapping& mapping, const SearchPaths& paths)
        : m_module(module),
          m_mapping(mapping),
          m_paths(paths),
          m_buildId(module.buildId),
          m_isDeleted(withoutDeletedMark(module.path) != module.path),
          m_recorded(searchedPathOf(module.path)),
          m_isDoubtful(mapping.file.isIdDoubtful) {}

    ModuleFiles find() && {
        if (m_recorded.is_absolute()) {
            offerGiven();
            offerOfLiveProcess();
            offerRecordedPath();
            offerKeptCopy();
        }
        if (m_module.isVdso())
            offerVdso();
        offerAll(m_paths.byBuildId(m_buildId));
        offerNeighbours();
        followDebugLink();
        if (!m_buildId.empty())
            offerAll(m_paths.given(Path(m_recorded) += ".debug"));
        if (!isDone())
            offerAll(m_paths.fromDebuginfod(Artifact::DebugFile, m_buildId));
        if (!m_files.binary)
            offerAll(m_paths.fromDebuginfod(Artifact::Binary, m_buildId));

        if (m_isListedIdWrong)
            m_files = {};
        m_files.goTable = m_files.binary ? findGoTable(*m_files.binary) : nullptr;
        m_files.status = status();
        m_files.firstCodeOffset = m_mapping.offset;
        return std::move(m_files);
    }

private:
    int richness() const { return std::max(richnessOf(m_files.binary.get()), richnessOf(m_files.debug.get())); }
    bool isDone() const { return m_files.binary && richness() >= 2; }

    void offerAll(const std::vector<Path>& paths) {
        for (auto path = paths.begin(); path != paths.end() && !isDone(); ++path)
            offer(ElfFile::open(*path));
    }

    void offer(std::unique_ptr<ElfFile> file) {
        constexpr std::size_t recordedDigits = 40;  // perf truncates longer ids
        if (!file)
            return;
        if (!m_buildId.empty() && file->buildId().substr(0, recordedDigits) != m_buildId.substr(0, recordedDigits)) {
            if (file->path().filename() == m_recorded.filename())
                m_failure = SymbolStatus::Mismatched;
            return;
        }
        if (!m_files.binary && file->hasCode() && contradictsMapping(*file)) {
            m_failure = SymbolStatus::Mismatched;
            m_isListedIdWrong = m_mapping.file.isIdListed;
            return;
        }
        m_buildId = file->buildId();  // from here on, files must match the first one
        file->closeDescriptor();
        if (!m_files.binary && file->hasCode())
            m_files.binary = std::move(file);
        else if (richnessOf(file.get()) > richness())
            m_files.debug = std::move(file);
    }

    FileMatch fileMatchOf(const ElfFile& file) const {
        return file.stamp() ? compareToMapped(*file.stamp(), m_mapping.file) : FileMatch::Same;
    }

    // A mapping's offset and size are those of a segment, and few builds share them.
    bool contradictsMapping(const ElfFile& file) const {
        constexpr std::uint64_t minPageSize = 4096;
        const MappedFile& mapped = m_mapping.file;
        const std::uint64_t length = raw(m_mapping.end) - raw(m_mapping.start);
        const bool isOfKernel = mapped.inode.isKnown() && (raw(m_mapping.offset) | length) % minPageSize == 0;
        const bool isVerified = mapped.isIdListed ? file.stamp() && file.stamp()->inode.mayBe(mapped.inode)
                                                  : !m_module.buildId.empty() || fileMatchOf(file) == FileMatch::Same;
        if (!isOfKernel || isVerified || file.isLoadedAs(m_mapping.offset, length))
            return false;
        const auto code = file.codeSegmentIn(m_mapping.offset, length);
        return !mapped.isSynthesized || !code || raw(m_mapping.offset) + length >= raw(code->second) + minPageSize * 16;
    }

    // A file from the user's paths is trusted, unless it is the recorded path itself, where it may have been rebuilt.
    void offerGiven() {
        offerAll(m_paths.given(m_recorded));
        if (isMemfd(m_module.path) && m_buildId.empty() && !m_files.binary)
            offerAll(m_paths.search().folders);
        std::error_code ignored;
        if (m_module.buildId.empty() && m_files.binary && !m_paths.site().isAnotherMachine() &&
            std::filesystem::equivalent(m_files.binary->path(), m_recorded, ignored))
            m_isDoubtful |= isDoubtful(*m_files.binary);
    }

    void offerOfLiveProcess() {
        std::error_code gone;
        if (m_paths.site().isAnotherMachine() ||
            !std::filesystem::is_symlink(mapFileOf(m_mapping.pid, m_mapping.start, m_mapping.end), gone))
            return;
        const ElfFile* const given = m_files.binary.get();
        for (const Path& path : pathsToMappedFile(m_mapping.pid, m_mapping.start, m_mapping.end, m_module.path)) {
            std::unique_ptr<ElfFile> file = isDone() || m_files.binary.get() != given ? nullptr : ElfFile::open(path);
            if (file && (!m_buildId.empty() || fileMatchOf(*file) != FileMatch::Other))
                offer(std::move(file));
        }
    }

    // Without a build id, only its inode and times show whether the file on disk is the one that ran.
    void offerRecordedPath() {
        if (isDone() || (m_buildId.empty() && (m_files.binary || isMemfd(m_module.path))))
            return;
        std::unique_ptr<ElfFile> file = ElfFile::open(m_recorded);
        if (file && m_buildId.empty()) {
            if (m_paths.site().isAnotherMachine() && !m_isDeleted) {
                m_failure = SymbolStatus::Unverified;
                return;
            }
            if (m_isDeleted || fileMatchOf(*file) == FileMatch::Other) {
                m_failure = SymbolStatus::Mismatched;
                return;
            }
            m_isDoubtful |= isDoubtful(*file);
        }
        offer(std::move(file));
    }

    void offerKeptCopy() {
        const Path folder = m_paths.site().ownCacheFolder();
        if (!m_module.buildId.empty() || folder.empty() || (m_files.binary && !m_isDoubtful))
            return;
        if (std::unique_ptr<ElfFile> file = ElfFile::open(folder / nameOfCopy(m_module.path, m_mapping.file.inode))) {
            m_files = {};
            m_buildId.clear();
            m_isDoubtful = false;
            offer(std::move(file));
        }
    }

    // perf hard-links files into its cache, which changes their ctime.
    bool isDoubtful(const ElfFile& file) const {
        if (const FileMatch fileMatch = fileMatchOf(file); fileMatch != FileMatch::Touched)
            return fileMatch != FileMatch::Same;
        const auto isLinkToIt = [&](const Path& path) {
            std::error_code ignored;
            return std::filesystem::equivalent(path, file.path(), ignored);
        };
        return !isPackaged(m_recorded) && std::ranges::none_of(m_paths.inPerfCache(file.buildId(), "elf"), isLinkToIt);
    }

    // A replaced file was often just renamed, and a memfd was often filled from a file of any name.
    void offerNeighbours() {
        const bool canTell =
            !m_buildId.empty() || (m_mapping.file.inode.isKnown() && !m_paths.site().isAnotherMachine());
        if (m_files.binary || !canTell || !m_module.isBinary())
            return;
        std::vector<Path> folders;
        if (isMemfd(m_module.path)) {
            folders = m_paths.search().folders;
            folders.push_back(m_paths.site().folder);
        } else if (m_failure == SymbolStatus::Mismatched && !isPackaged(m_recorded)) {
            folders.push_back(m_recorded.parent_path());
        }
        for (const Path& folder : folders) {
            for (const Path& path : elfFilesIn(folder)) {
                std::unique_ptr<ElfFile> file = m_files.binary ? nullptr : ElfFile::open(path);
                if (file && file->hasCode() && (!m_buildId.empty() || fileMatchOf(*file) <= FileMatch::Touched))
                    offer(std::move(file));
            }
        }
    }

    void offerVdso() {
        if (const Path kept = m_paths.site().ownCacheFolder(); !kept.empty())
            offer(ElfFile::open(kept / m_mapping.vdsoFileName()));
        if (!m_buildId.empty() || (m_paths.site().ranThisKernel() && m_mapping.isVdso32() == (sizeof(void*) == 4)))
            offer(ElfFile::ownVdso());
    }

    void followDebugLink() {
        GElf_Word checksum = 0;
        const char* name = m_files.binary ? dwelf_elf_gnu_debuglink(m_files.binary->handle(), &checksum) : nullptr;
        if (!name)
            return;
        for (const Path& path : m_paths.byDebugLink(Path(name).filename(), m_recorded, m_files.binary->path())) {
            std::unique_ptr<ElfFile> file = isDone() ? nullptr : ElfFile::open(path);
            if (file &&
                (!m_buildId.empty() || libdeflate_crc32(0, file->content().data(), file->content().size()) == checksum))
                offer(std::move(file));
        }
    }

    SymbolStatus status() const {
        if (!m_files.binary && !m_files.debug)
            return m_failure;
        if (m_isDoubtful)
            return SymbolStatus::Changed;
        const bool hasAllNames =
            richness() > 0 || m_files.goTable || m_module.isVdso() || m_files.binary->section(".gnu_debugdata");
        return hasAllNames ? SymbolStatus::Found : SymbolStatus::Stripped;
    }

    const Module& m_module;
    const FirstMapping& m_mapping;
    const SearchPaths& m_paths;
    std::string m_buildId;
    bool m_isDeleted;
    Path m_recorded;
    bool m_isDoubtful;

    ModuleFiles m_files;
    SymbolStatus m_failure = SymbolStatus::Missing;
    bool m_isListedIdWrong = false;
};

}  // namespace

ModuleFiles ModuleFiles::find(const Module& module, const FirstMapping& mapping, const SearchPaths& paths) {
    ModuleFiles files = FileFinder(module, mapping, paths).find();
    if (files.binary || !module.buildId.empty())
        return files;
    // Of the builds that perf lists for the path, only one may fit the mapping.
    FirstMapping listed = mapping;
    listed.file.isIdListed = listed.file.isIdDoubtful = true;
    std::vector<ModuleFiles> fitting;
    for (const std::string& id : mapping.file.listedIds) {
        const Module build{module.kind, module.path, id};
        if (ModuleFiles found = FileFinder(build, listed, paths).find(); found.binary)
            fitting.push_back(std::move(found));
    }
    return std::move(fitting.size() == 1 ? fitting.front() : files);
}

std::vector<const ElfFile*> ModuleFiles::all() const {
    std::vector<const ElfFile*> files{debug.get(), binary.get()};
    std::erase(files, nullptr);
    return files;
}

std::vector<std::filesystem::file_time_type> ModuleFiles::writeTimes() const {
    std::vector<std::filesystem::file_time_type> times;
    for (const ElfFile* file : all()) {
        std::error_code error;
        if (const auto time = std::filesystem::last_write_time(file->path(), error); !error)
            times.push_back(time);
    }
    return times;
}

bool ModuleFiles::wereOverwritten() const {
    return std::ranges::any_of(all(), &ElfFile::wasOverwritten);
}

std::optional<ElfAddress> ModuleFiles::addressOf(ModuleOffset offset) const {
    if (kaslrOffset)
        return ElfAddress{raw(offset) - *kaslrOffset};
    if (binary)
        return binary->addressOf(offset);
    if (debug && debug->isRelocatable())
        return debug->addressOf(offset);
    // A separate debug file keeps the segments' addresses, but not their offsets.
    const std::optional<ElfAddress> page = debug ? debug->firstCodePage() : std::nullopt;
    return page ? std::optional(ElfAddress{raw(*page) + raw(offset) - raw(firstCodeOffset)}) : std::nullopt;
}

std::optional<ModuleOffset> ModuleFiles::offsetOf(ElfAddress address) const {
    if (kaslrOffset)
        return ModuleOffset{raw(address) + *kaslrOffset};
    return binary ? binary->offsetOf(address) : std::nullopt;
}

}  // namespace ember
