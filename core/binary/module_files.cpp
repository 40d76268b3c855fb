#include "core/binary/module_files.h"

#include <elfutils/libdwelf.h>
#include <libdeflate.h>
#include <link.h>
#include <sys/auxv.h>

namespace ember {
namespace {

constexpr std::string_view deletedSuffix = " (deleted)";

std::unique_ptr<ElfFile> ownVdso() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the address as a number
    const auto* header = reinterpret_cast<const ElfW(Ehdr)*>(getauxval(AT_SYSINFO_EHDR));
    if (!header)
        return nullptr;
    const std::size_t size = header->e_shoff + (std::size_t{header->e_shnum} * header->e_shentsize);
    return ElfFile::fromImage({reinterpret_cast<const std::byte*>(header), size});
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
          m_isDeleted(module.path.ends_with(deletedSuffix)),
          m_recorded(module.path.substr(0, module.path.size() - (m_isDeleted ? deletedSuffix.size() : 0))) {}

    ModuleFiles find() && {
        if (m_recorded.is_absolute()) {
            offerAll(m_paths.given(m_recorded));
            offerAll(ofLiveProcess());
            offerRecordedPath();
        }
        if (m_module.kind == ModuleKind::Vdso)
            offerOwnVdso();
        offerAll(m_paths.byBuildId(m_buildId));
        followDebugLink();
        if (!m_buildId.empty())
            offerAll(m_paths.given(Path(m_recorded) += ".debug"));
        if (!isDone())
            offerAll(m_paths.fromDebuginfod(Artifact::DebugFile, m_buildId));
        if (!m_files.binary)
            offerAll(m_paths.fromDebuginfod(Artifact::Binary, m_buildId));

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
        constexpr std::size_t recordedDigits = 40;  // perf cuts longer ids
        if (!file)
            return;
        if (!m_buildId.empty() && file->buildId().substr(0, recordedDigits) != m_buildId.substr(0, recordedDigits)) {
            if (file->path().filename() == m_recorded.filename())
                m_failure = SymbolStatus::Mismatched;
            return;
        }
        m_buildId = file->buildId();  // from here on, files must match the first one
        file->closeDescriptor();
        if (!m_files.binary && file->hasCode())
            m_files.binary = std::move(file);
        else if (richnessOf(file.get()) > richness())
            m_files.debug = std::move(file);
    }

    // A process that still has the very mapping leads to the very file, even a deleted one or one in a container.
    std::vector<Path> ofLiveProcess() const {
        const Path process = Path("/proc") / std::to_string(m_mapping.pid);
        const QString range = QStringLiteral("%1-%2").arg(raw(m_mapping.start), 0, 16).arg(raw(m_mapping.end), 0, 16);
        const Path link = process / "map_files" / toPath(range);
        std::error_code gone;
        if (m_paths.site().isAnotherMachine() || !std::filesystem::is_symlink(link, gone))
            return {};
        const Path inside = process / "root" / m_recorded.relative_path();
        return m_isDeleted ? std::vector{link} : std::vector{inside};
    }

    // Without a build id, only the circumstances tell whether today's file is the one that ran.
    void offerRecordedPath() {
        if (isDone() || (m_buildId.empty() && m_files.binary))
            return;
        std::unique_ptr<ElfFile> file = ElfFile::open(m_recorded);
        if (file && m_buildId.empty()) {
            const RecordingSite& site = m_paths.site();
            if (m_isDeleted || site.isAnotherMachine()) {
                m_failure = m_isDeleted ? SymbolStatus::Mismatched : SymbolStatus::Unverified;
                return;
            }
            std::error_code ignored;
            m_isChanged = site.written && std::filesystem::last_write_time(m_recorded, ignored) > *site.written;
        }
        offer(std::move(file));
    }

    void offerOwnVdso() {
        const bool is64Bit = raw(m_mapping.start) > UINT32_MAX;
        if (!m_buildId.empty() || (m_paths.site().ranThisKernel() && is64Bit == (sizeof(void*) == 8)))
            offer(ownVdso());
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
        if (m_isChanged)
            return SymbolStatus::Changed;
        const bool hasAllNames =
            richness() > 0 || m_module.kind == ModuleKind::Vdso || m_files.binary->section(".gnu_debugdata");
        return hasAllNames ? SymbolStatus::Found : SymbolStatus::Stripped;
    }

    const Module& m_module;
    const FirstMapping& m_mapping;
    const SearchPaths& m_paths;
    std::string m_buildId;
    bool m_isDeleted;
    Path m_recorded;

    ModuleFiles m_files;
    SymbolStatus m_failure = SymbolStatus::Missing;
    bool m_isChanged = false;
};

}  // namespace

ModuleFiles ModuleFiles::find(const Module& module, const FirstMapping& mapping, const SearchPaths& paths) {
    return FileFinder(module, mapping, paths).find();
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

std::optional<ElfAddress> ModuleFiles::addressOf(ModuleOffset offset) const {
    if (kernelShift)
        return ElfAddress{raw(offset) - *kernelShift};
    if (binary)
        return binary->addressOf(offset);
    if (debug && debug->isRelocatable())
        return debug->addressOf(offset);
    // A separate debug file keeps the segments' addresses, but not their offsets.
    const std::optional<ElfAddress> page = debug ? debug->firstCodePage() : std::nullopt;
    return page ? std::optional(ElfAddress{raw(*page) + raw(offset) - raw(firstCodeOffset)}) : std::nullopt;
}

std::optional<ModuleOffset> ModuleFiles::offsetOf(ElfAddress address) const {
    if (kernelShift)
        return ModuleOffset{raw(address) + *kernelShift};
    return binary ? binary->offsetOf(address) : std::nullopt;
}

}  // namespace ember
