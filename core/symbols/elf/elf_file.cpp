#include "core/symbols/elf/elf_file.h"

#include "core/base/decompressor.h"
#include "core/symbols/truncated_files.h"

#include <elfutils/libdwelf.h>
#include <gelf.h>
#include <link.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <unistd.h>

namespace ember {
namespace {

constexpr std::size_t maxImageSize = 1ULL << 30U;

void startLibelf() {
    [[maybe_unused]] static const unsigned version = elf_version(EV_CURRENT);
    surviveTruncatedFiles();
}

// Empty if the data is damaged or unpacks to more than the limit.
std::vector<std::byte> unpackAll(Decompressor& decompressor, Bytes packed) {
    constexpr std::size_t step = 1 << 18;
    std::vector<std::byte> image;
    while (image.size() < maxImageSize) {
        image.resize(image.size() + step);
        std::span room = std::span(image).last(step);
        const bool isValid = decompressor.unpack(packed, room);
        image.resize(image.size() - room.size());
        if (decompressor.isComplete())
            return image;
        if (!isValid || (packed.empty() && !room.empty()))
            break;
    }
    return {};
}

}  // namespace

Bytes ElfSection::bytes() const {
    const Elf_Data* data = elf_rawdata(handle, nullptr);
    return data && data->d_buf ? Bytes(static_cast<const std::byte*>(data->d_buf), data->d_size) : Bytes();
}

std::unique_ptr<ElfFile> ElfFile::open(const Path& path) {
    std::optional<File> file = File::openIfRegular(path);
    if (!file || file->sizeIfRegular() == 0)  // files in /proc report size 0, and some never end
        return nullptr;
    startLibelf();
    std::unique_ptr<ElfFile> elf(new ElfFile);
    elf->m_stamp = FileStamp::of(*file);
    elf->m_elf = elf_begin(file->descriptor(), ELF_C_READ_MMAP, nullptr);
    elf->m_file = std::move(file);
    elf->m_path = path;
    if (elf->readHeaders())
        return elf;
    return Decompressor::forMagic(elf->content()) ? fromImage(elf->content()) : nullptr;
}

std::unique_ptr<ElfFile> ElfFile::fromImage(Bytes image) {
    startLibelf();
    std::unique_ptr<ElfFile> elf(new ElfFile);
    const auto decompressor = Decompressor::forMagic(image);
    elf->m_image = decompressor ? unpackAll(*decompressor, image) : std::vector(image.begin(), image.end());
    elf->m_elf = elf_memory(reinterpret_cast<char*>(elf->m_image.data()), elf->m_image.size());
    return elf->readHeaders() ? std::move(elf) : nullptr;
}

std::unique_ptr<ElfFile> ElfFile::ownVdso() {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the address as a number
    const auto* header = reinterpret_cast<const ElfW(Ehdr)*>(getauxval(AT_SYSINFO_EHDR));
    if (!header)
        return nullptr;
    const std::size_t size = header->e_shoff + (std::size_t{header->e_shnum} * header->e_shentsize);
    return fromImage({reinterpret_cast<const std::byte*>(header), size});
}

std::unique_ptr<ElfFile> ElfFile::reopen() const {
    auto copy = m_path.empty() ? fromImage(m_image) : open(m_path);
    if (!copy || copy->m_buildId != m_buildId)
        return nullptr;
    const bool isAnotherFile = m_stamp && copy->m_stamp && m_stamp->inode != copy->m_stamp->inode;
    return m_buildId.empty() && isAnotherFile ? nullptr : std::move(copy);
}

const Runtime& ElfFile::runtime() const {
    const auto found = std::ranges::find_if(
        runtimes(), [this](const Runtime& known) { return !known.section.empty() && section(known.section); });
    return found == runtimes().end() ? runtimes().front() : *found;
}

bool ElfFile::wasOverwritten() const {
    const std::optional<FileStamp> now = m_stamp ? FileStamp::of(m_path) : std::nullopt;
    return now && now->inode == m_stamp->inode && (now->modified != m_stamp->modified || now->size != m_stamp->size);
}

ElfFile::~ElfFile() {
    elf_end(m_elf);
}

void ElfFile::closeDescriptor() {
    if (m_file && elf_cntl(m_elf, ELF_C_FDREAD) == 0)
        m_file.reset();
}

void ElfFile::prepareForSharing() const {
    for (const ElfSection& section : m_sections) {
        if ((section.flags & SHF_ALLOC) == 0 && section.type != SHT_SYMTAB && section.type != SHT_STRTAB)
            continue;
        elf_rawdata(section.handle, nullptr);
        elf_getdata(section.handle, nullptr);
    }
}

void ElfFile::release(Bytes part) const {
    const auto pageSize = static_cast<std::size_t>(::getpagesize());
    // If mapping fails, libelf reads the file into the heap, where releasing would erase it.
    const bool isMapped = !m_path.empty() && reinterpret_cast<std::uintptr_t>(content().data()) % pageSize == 0;
    void* start = const_cast<std::byte*>(part.data());
    if (std::size_t size = part.size(); isMapped && std::align(pageSize, pageSize, start, size))
        ::madvise(start, size / pageSize * pageSize, MADV_DONTNEED);
}

Bytes ElfFile::content() const {
    std::size_t size = 0;
    const char* bytes = elf_rawfile(m_elf, &size);
    return bytes ? asBytes({bytes, size}) : Bytes();
}

const ElfSection* ElfFile::section(std::string_view name) const {
    const auto found = std::ranges::find(m_sections, name, &ElfSection::name);
    return found != m_sections.end() && found->type != SHT_NOBITS && found->size > 0 ? &*found : nullptr;
}

bool ElfFile::hasCode() const {
    return std::ranges::none_of(
        m_sections, [](const ElfSection& section) { return section.name == ".text" && section.type == SHT_NOBITS; });
}

// The segment is chosen by this offset, not by the mapping's: lld and mold start code in the middle of a page.
std::optional<ElfAddress> ElfFile::addressOf(ModuleOffset offset) const {
    if (m_isRelocatable)
        return ElfAddress{raw(offset)};
    for (const Segment& segment : m_segments) {
        if (raw(offset) - segment.offset < segment.size)
            return ElfAddress{raw(offset) - segment.offset + segment.address};
    }
    return std::nullopt;
}

const ElfFile::Segment* ElfFile::segmentAt(ElfAddress address) const {
    const auto found = std::ranges::find_if(
        m_segments, [&](const Segment& segment) { return raw(address) - segment.address < segment.size; });
    return found == m_segments.end() ? nullptr : &*found;
}

std::optional<ModuleOffset> ElfFile::offsetOf(ElfAddress address) const {
    if (m_isRelocatable)
        return ModuleOffset{raw(address)};
    const Segment* segment = segmentAt(address);
    return segment ? std::optional(ModuleOffset{raw(address) - segment->address + segment->offset}) : std::nullopt;
}

Bytes ElfFile::bytesFrom(ElfAddress address) const {
    const auto after = [](Bytes bytes, std::uint64_t count) { return bytes.subspan(std::min(count, bytes.size())); };
    if (const ElfSection* text = m_isRelocatable ? section(".text") : nullptr)
        return after(text->bytes(), raw(address));
    const Segment* segment = segmentAt(address);
    if (!segment)
        return {};
    const Bytes rest = after(content(), segment->offset);
    return after(rest.first(std::min(segment->size, rest.size())), raw(address) - segment->address);
}

std::optional<ElfAddress> ElfFile::firstCodePage() const {
    constexpr std::uint64_t pageSize = 4096;
    const auto code = std::ranges::find_if(m_segments, &Segment::isExecutable);
    return code == m_segments.end() ? std::nullopt : std::optional(ElfAddress{code->address / pageSize * pageSize});
}

std::optional<std::pair<ModuleOffset, ModuleOffset>> ElfFile::codeSegmentIn(ModuleOffset start,
                                                                            std::uint64_t length) const {
    for (const Segment& segment : m_segments) {
        if (segment.isExecutable &&
            (raw(start) - segment.offset < segment.size || segment.offset - raw(start) < length))
            return std::pair(ModuleOffset{segment.offset}, ModuleOffset{segment.offset + segment.size});
    }
    return std::nullopt;
}

bool ElfFile::isLoadedAs(ModuleOffset start, std::uint64_t length) const {
    constexpr auto pageSizes = std::to_array<std::uint64_t>({4 << 10, 16 << 10, 64 << 10});
    if (raw(start) == 0 && length >= content().size())  // mapped whole, by a custom loader
        return true;
    return std::ranges::any_of(pageSizes, [&](std::uint64_t page) {
        const auto mapsUpTo = [&](const Segment& segment, std::uint64_t endAddress) {
            return raw(start) == segment.offset / page * page &&
                   length == ((endAddress + page - 1) / page - segment.address / page) * page;
        };
        // The loader maps the first segment with the length of all, to reserve the address range.
        if (!m_segments.empty() &&
            mapsUpTo(m_segments.front(), m_segments.back().address + m_segments.back().sizeInMemory))
            return true;
        return std::ranges::any_of(
            m_segments, [&](const Segment& segment) { return mapsUpTo(segment, segment.address + segment.size); });
    });
}

bool ElfFile::readHeaders() {
    GElf_Ehdr header;
    if (elf_kind(m_elf) != ELF_K_ELF || !gelf_getehdr(m_elf, &header))
        return false;
    m_machine = header.e_machine;
    m_order = header.e_ident[EI_DATA] == ELFDATA2MSB ? std::endian::big : std::endian::little;
    m_isRelocatable = header.e_type == ET_REL;
    m_entryPoint = ElfAddress{header.e_entry};

    const void* id = nullptr;
    if (const ssize_t size = dwelf_elf_gnu_build_id(m_elf, &id); size > 0)
        m_buildId = toHex({static_cast<const std::byte*>(id), static_cast<std::size_t>(size)});

    GElf_Phdr segment;
    for (int index = 0; gelf_getphdr(m_elf, index, &segment); ++index) {
        if (segment.p_type == PT_LOAD) {
            m_segments.push_back(
                {segment.p_offset, segment.p_filesz, segment.p_vaddr, (segment.p_flags & PF_X) != 0, segment.p_memsz});
        }
    }

    std::size_t nameTable = 0;
    elf_getshdrstrndx(m_elf, &nameTable);
    GElf_Shdr section;
    for (std::size_t index = 0; gelf_getshdr(elf_getscn(m_elf, index), &section); ++index) {
        const char* name = elf_strptr(m_elf, nameTable, section.sh_name);
        m_sections.push_back({elf_getscn(m_elf, index), name ? name : "", section.sh_type, section.sh_flags,
                              section.sh_addr, section.sh_size, section.sh_entsize, section.sh_link});
    }
    return true;
}

}  // namespace ember
