#include "core/symbols/dwarf/debug_info.h"

#include "core/base/huge_pages.h"

#include <elfutils/libdw.h>
#include <gelf.h>
#include <libdeflate.h>
#include <zstd.h>

#include <ranges>

namespace ember {
namespace {

using namespace std::string_view_literals;

// The last is needed only for source files.
constexpr std::array functionSections{"debug_info"sv,        "debug_abbrev"sv, "debug_str"sv,    "debug_line_str"sv,
                                      "debug_str_offsets"sv, "debug_addr"sv,   "debug_ranges"sv, "debug_rnglists"sv,
                                      "debug_types"sv,       "debug_line"sv};
constexpr std::array frameSections{"debug_frame"sv};
constexpr std::array packageSections{"debug_info.dwo"sv,        "debug_abbrev.dwo"sv,   "debug_str.dwo"sv,
                                     "debug_str_offsets.dwo"sv, "debug_rnglists.dwo"sv, "debug_cu_index"sv};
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

// libdw 0.188 reads the elf_getdata view, and 0.192 the elf_rawdata one. Neither writes to it.
void replaceContent(const ElfSection& section, Bytes content) {
    for (Elf_Data* data : {elf_getdata(section.handle, nullptr), elf_rawdata(section.handle, nullptr)}) {
        data->d_buf = const_cast<std::byte*>(content.data());
        data->d_size = content.size();
        data->d_type = ELF_T_BYTE;
    }
}

// An ELF file in this machine's byte order, with a section of one byte for each name, from index 1 on.
std::unique_ptr<ElfFile> blankFileWith(std::vector<std::string_view> names) {
    names.emplace_back(".shstrtab");
    std::vector<Elf64_Shdr> sections(1);
    std::string texts(1, '\0');
    const std::size_t textsOffset = sizeof(Elf64_Ehdr) + ((names.size() + 1) * sizeof(Elf64_Shdr));
    for (const std::string_view name : names) {
        sections.push_back(
            {.sh_name = Elf64_Word(texts.size()), .sh_type = SHT_PROGBITS, .sh_offset = textsOffset, .sh_size = 1});
        texts.append(name) += '\0';
    }
    sections.back().sh_type = SHT_STRTAB;
    sections.back().sh_size = texts.size();
    constexpr std::uint8_t order = std::endian::native == std::endian::little ? ELFDATA2LSB : ELFDATA2MSB;
    const Elf64_Ehdr header{.e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, order, EV_CURRENT},
                            .e_version = EV_CURRENT,
                            .e_shoff = sizeof(Elf64_Ehdr),
                            .e_shentsize = sizeof(Elf64_Shdr),
                            .e_shnum = Elf64_Half(sections.size()),
                            .e_shstrndx = Elf64_Half(names.size())};
    std::string image(asText(std::as_bytes(std::span(&header, 1))));
    return ElfFile::fromImage(asBytes(image.append(asText(std::as_bytes(std::span(sections)))) += texts));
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

struct DebugAltLink {
    Path path;
    std::string id;
};

// .gnu_debugaltlink has the alt file's build id. DWARF 5's .debug_sup has a checksum, which the alt file repeats.
DebugAltLink linkIn(const ElfFile& file) {
    const ElfSection* standard = file.section(".debug_sup");
    const ElfSection* link = standard ? standard : file.section(".gnu_debugaltlink");
    try {
        ByteReader reader(link ? link->bytes() : Bytes());
        reader.skip(standard ? 3 : 0, "version and flag");
        const Path path = reader.terminatedText("path");
        return {path, toHex(standard ? reader.take(readLeb128(reader), "checksum") : reader.rest())};
    } catch (const ReadError&) {
        return {};
    }
}

// libdw would look for it too, but accept a file of another build.
std::unique_ptr<ElfFile> findAltFile(const ElfFile& file, const SearchPaths& paths) {
    const DebugAltLink link = linkIn(file);
    if (link.path.empty())
        return nullptr;
    std::error_code ignored;
    std::vector<Path> candidates = paths.given(link.path);
    candidates.push_back(std::filesystem::canonical(file.path(), ignored).parent_path() / link.path);
    std::ranges::copy(paths.byBuildId(link.id), std::back_inserter(candidates));
    const auto firstMatch = [&](const std::vector<Path>& tried) -> std::unique_ptr<ElfFile> {
        for (const Path& candidate : tried) {
            if (auto shared = ElfFile::open(candidate);
                shared && (shared->buildId() == link.id || linkIn(*shared).id == link.id))
                return shared;
        }
        return nullptr;
    };
    auto shared = firstMatch(candidates);
    return shared ? std::move(shared) : firstMatch(paths.fromDebuginfod(Artifact::DebugFile, link.id));
}

}  // namespace

std::unique_ptr<DebugInfo> DebugInfo::forFunctions(const ElfFile& file, DebugDetail detail, const SearchPaths& paths) {
    const SectionNames wanted =
        SectionNames(functionSections).first(functionSections.size() - (detail.sourceFiles ? 0 : 1));
    auto info = file.hasDebugInfo() ? open(file.reopen(), wanted) : nullptr;
    if (info)
        info->m_altFile = open(findAltFile(file, paths), wanted);
    if (info && info->m_altFile)
        dwarf_setalt(info->m_dwarf, info->m_altFile->m_dwarf);
    return info;
}

std::unique_ptr<DebugInfo> DebugInfo::forCallFrames(const ElfFile& file) {
    return file.section(".debug_frame") || file.section(".zdebug_frame") ? open(file.reopen(), frameSections) : nullptr;
}

std::unique_ptr<DebugInfo> DebugInfo::forPackage(std::unique_ptr<ElfFile> file) {
    if (!file)
        return nullptr;
    std::unique_ptr<DebugInfo> info(new DebugInfo(std::move(file)));
    info->keepOnly(packageSections);
    return info;
}

std::unique_ptr<DebugInfo> DebugInfo::fromSections(const std::vector<std::pair<std::string_view, Bytes>>& sections) {
    const auto names = sections | std::views::keys;
    std::unique_ptr<DebugInfo> info(new DebugInfo(blankFileWith({names.begin(), names.end()})));
    for (std::size_t index = 0; index < sections.size(); ++index)
        replaceContent(info->m_file->sections().at(index + 1), sections[index].second);
    info->m_dwarf = dwarf_begin_elf(info->m_file->handle(), DWARF_C_READ, nullptr);
    return info->m_dwarf ? std::move(info) : nullptr;
}

ByteReader DebugInfo::section(std::string_view name) const {
    for (const ElfSection& section : m_file->sections()) {
        GElf_Shdr header;
        if (plainName(section.name) != name || !gelf_getshdr(section.handle, &header) || header.sh_type == SHT_NOBITS)
            continue;
        if (const Elf_Data* data = elf_getdata(section.handle, nullptr); data && data->d_buf)
            return ByteReader({static_cast<const std::byte*>(data->d_buf), data->d_size}, m_file->order());
    }
    return {};
}

LineTable* DebugInfo::lineTableAt(const Dwarf* dwarf, std::uint64_t offset) {
    if (!holds(dwarf))
        return nullptr;
    DebugInfo& home = dwarf == m_dwarf ? *this : *m_altFile;
    if (const auto known = home.m_lineTables.find(offset); known != home.m_lineTables.end())
        return &known->second;
    const LineTable::Sections sections{home.section("debug_line"), home.section("debug_str").rest(),
                                       home.section("debug_line_str").rest(),
                                       m_altFile ? m_altFile->section("debug_str").rest() : Bytes()};
    return &home.m_lineTables.try_emplace(offset, sections, offset).first->second;
}

DebugInfo::~DebugInfo() {
    dwarf_end(m_dwarf);
}

std::unique_ptr<DebugInfo> DebugInfo::open(std::unique_ptr<ElfFile> file, SectionNames wanted) {
    if (!file)
        return nullptr;
    std::unique_ptr<DebugInfo> info(new DebugInfo(std::move(file)));
    info->keepOnly(wanted);
    info->m_dwarf = dwarf_begin_elf(info->m_file->handle(), DWARF_C_READ, nullptr);
    return info->m_dwarf ? std::move(info) : nullptr;
}

void DebugInfo::keepOnly(SectionNames wanted) {
    for (const ElfSection& section : m_file->sections()) {
        const std::string_view name = plainName(section.name);
        if (!name.starts_with("debug_") && name != "gnu_debugaltlink")
            continue;
        const bool isWanted = std::ranges::find(wanted, name) != wanted.end();
        if (!isWanted || ((section.flags & SHF_COMPRESSED) != 0 && !inflate(section)))
            changeHeader(section, [](GElf_Shdr& header) { header.sh_type = SHT_NOBITS; });
    }
}

// Decompresses the section in place.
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

    replaceContent(section, {bytes, packing.ch_size});
    changeHeader(section, [](GElf_Shdr& header) { header.sh_flags &= ~GElf_Xword{SHF_COMPRESSED}; });
    return true;
}

}  // namespace ember
