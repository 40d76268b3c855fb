#include "core/binary/debug_info.h"

#include "core/base/huge_pages.h"

#include <elfutils/libdw.h>
#include <gelf.h>
#include <libdeflate.h>
#include <zstd.h>

namespace ember {
namespace {

using namespace std::string_view_literals;

// The last is needed only for source files.
constexpr std::array functionSections{"debug_info"sv,        "debug_abbrev"sv, "debug_str"sv,    "debug_line_str"sv,
                                      "debug_str_offsets"sv, "debug_addr"sv,   "debug_ranges"sv, "debug_rnglists"sv,
                                      "debug_types"sv,       "debug_line"sv};
constexpr std::array frameSections{"debug_frame"sv};
constexpr std::uint64_t maxSectionSize = 16ULL << 30U;
constexpr std::uint32_t compressedByZstd = 2;

// `.debug_info` and the obsolete `.zdebug_info` both give `debug_info`.
std::string_view plainName(std::string_view name) {
    return name.substr(std::min<std::size_t>(name.starts_with(".z") ? 2 : 1, name.size()));
}

template <class Change>
void changeHeader(const ElfSection& section, Change change) {
    if (GElf_Shdr header; gelf_getshdr(section.handle, &header)) {
        change(header);
        gelf_update_shdr(section.handle, &header);
    }
}

bool unpack(std::uint32_t method, Bytes packed, std::span<std::byte> into) {
    if (method == compressedByZstd)
        return ZSTD_decompress(into.data(), into.size(), packed.data(), packed.size()) == into.size();
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> zlib(
        libdeflate_alloc_decompressor(), &libdeflate_free_decompressor);
    return zlib && method == ELFCOMPRESS_ZLIB &&
           libdeflate_zlib_decompress(zlib.get(), packed.data(), packed.size(), into.data(), into.size(), nullptr) ==
               LIBDEFLATE_SUCCESS;
}

// libdw would look for it too, but accept a file of another build.
std::unique_ptr<ElfFile> findSharedFile(const ElfFile& file, const SearchPaths& paths) {
    const ElfSection* link = file.section(".gnu_debugaltlink");
    const std::string_view content = link ? asText(link->bytes()) : "";
    const std::size_t pathEnd = content.find('\0');
    if (pathEnd == std::string_view::npos)
        return nullptr;
    const Path path = content.substr(0, pathEnd);
    const std::string buildId = toHex(asBytes(content.substr(pathEnd + 1)));

    std::error_code ignored;
    std::vector<Path> candidates = paths.given(path);
    candidates.push_back(std::filesystem::canonical(file.path(), ignored).parent_path() / path);
    std::ranges::copy(paths.byBuildId(buildId), std::back_inserter(candidates));
    const auto firstMatch = [&](const std::vector<Path>& places) -> std::unique_ptr<ElfFile> {
        for (const Path& place : places) {
            if (auto shared = ElfFile::open(place); shared && shared->buildId() == buildId)
                return shared;
        }
        return nullptr;
    };
    auto shared = firstMatch(candidates);
    return shared ? std::move(shared) : firstMatch(paths.fromDebuginfod(Artifact::DebugFile, buildId));
}

}  // namespace

std::unique_ptr<DebugInfo> DebugInfo::forFunctions(const ElfFile& file, DebugDetail detail, const SearchPaths& paths) {
    const SectionNames wanted =
        SectionNames(functionSections).first(functionSections.size() - (detail.sourceFiles ? 0 : 1));
    auto info = file.hasDebugInfo() ? open(file.reopen(), wanted) : nullptr;
    if (info)
        info->m_shared = open(findSharedFile(file, paths), wanted);
    if (info && info->m_shared)
        dwarf_setalt(info->m_dwarf, info->m_shared->m_dwarf);
    return info;
}

std::unique_ptr<DebugInfo> DebugInfo::forCallFrames(const ElfFile& file) {
    return file.section(".debug_frame") || file.section(".zdebug_frame") ? open(file.reopen(), frameSections) : nullptr;
}

ByteReader DebugInfo::lineSection() const {
    const ElfSection* section = m_file->section(".debug_line");
    const Elf_Data* data = section ? elf_getdata(section->handle, nullptr) : nullptr;
    const Bytes bytes = data && data->d_buf ? Bytes(static_cast<const std::byte*>(data->d_buf), data->d_size) : Bytes();
    return ByteReader(bytes, m_file->order());
}

DebugInfo::~DebugInfo() {
    dwarf_end(m_dwarf);
}

std::unique_ptr<DebugInfo> DebugInfo::open(std::unique_ptr<ElfFile> file, SectionNames wanted) {
    if (!file)
        return nullptr;
    std::unique_ptr<DebugInfo> info(new DebugInfo(std::move(file)));
    for (const ElfSection& section : info->m_file->sections()) {
        const std::string_view name = plainName(section.name);
        if (!name.starts_with("debug_") && name != "gnu_debugaltlink")
            continue;
        const bool isWanted = std::ranges::find(wanted, name) != wanted.end();
        if (!isWanted || ((section.flags & SHF_COMPRESSED) != 0 && !info->inflate(section)))
            changeHeader(section, [](GElf_Shdr& header) { header.sh_type = SHT_NOBITS; });
    }
    info->m_dwarf = dwarf_begin_elf(info->m_file->handle(), DWARF_C_READ, nullptr);
    return info->m_dwarf ? std::move(info) : nullptr;
}

// Leaves the section as if the file had it uncompressed.
bool DebugInfo::inflate(const ElfSection& section) {
    GElf_Chdr packing;
    if (!gelf_getchdr(section.handle, &packing) || packing.ch_size > maxSectionSize)
        return false;
    const Bytes packed = section.bytes().subspan(gelf_fsize(m_file->handle(), ELF_T_CHDR, 1, EV_CURRENT));
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    std::byte* bytes = m_inflated.emplace_back(std::make_unique_for_overwrite<std::byte[]>(packing.ch_size)).get();
    adviseHugePages(bytes, packing.ch_size);
    if (!unpack(packing.ch_type, packed, {bytes, packing.ch_size}))
        return false;

    // libdw 0.188 reads the first of these views, and 0.192 the second.
    for (Elf_Data* data : {elf_getdata(section.handle, nullptr), elf_rawdata(section.handle, nullptr)}) {
        data->d_buf = bytes;
        data->d_size = packing.ch_size;
        data->d_type = ELF_T_BYTE;
    }
    changeHeader(section, [](GElf_Shdr& header) { header.sh_flags &= ~GElf_Xword{SHF_COMPRESSED}; });
    return true;
}

}  // namespace ember
