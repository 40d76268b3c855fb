#include "core/symbols/elf/elf_symbols.h"

#include "core/symbols/go/go_table.h"

#include <gelf.h>

namespace ember {
namespace {

std::string_view stringsOf(const ElfFile& file, const ElfSection& symbols) {
    return symbols.link < file.sections().size() ? asText(file.sections()[symbols.link].bytes()) : "";
}

Symbol::Binding bindingOf(const GElf_Sym& symbol) {
    switch (GELF_ST_BIND(symbol.st_info)) {
    case STB_LOCAL:
        return Symbol::Binding::Local;
    case STB_WEAK:
        return Symbol::Binding::Weak;
    default:
        return Symbol::Binding::Global;
    }
}

bool isCodeSymbol(unsigned type, std::string_view text) {
    const bool isLabel = type == STT_NOTYPE && !text.starts_with('$') && !text.starts_with(".L");
    return type == STT_FUNC || type == STT_GNU_IFUNC || isLabel;
}

}  // namespace

// False if the file has no such section. Each object file's local symbols follow its STT_FILE symbol.
bool ElfSymbols::addSymbols(const ElfFile& file, std::string_view sectionName, std::vector<Symbol>& symbols) {
    const ElfSection* section = file.section(sectionName);
    Elf_Data* entries = section ? elf_getdata(section->handle, nullptr) : nullptr;
    if (!entries)
        return false;
    const std::string_view strings = stringsOf(file, *section);
    symbols.reserve(symbols.size() + (entries->d_size / sizeof(Elf64_Sym)));
    GElf_Sym entry;
    std::uint32_t unit = 0;
    for (int index = 0; gelf_getsym(entries, index, &entry); ++index) {
        const std::string_view text = strings.substr(std::min<std::size_t>(entry.st_name, strings.size()));
        const unsigned type = GELF_ST_TYPE(entry.st_info);
        if (type == STT_FILE) {
            m_unitFiles.push_back(text.substr(0, text.find('\0')));
            unit = m_unitFiles.back().empty() ? 0 : static_cast<std::uint32_t>(m_unitFiles.size() - 1);
        }
        if (entry.st_shndx >= file.sections().size() || entry.st_name == 0 || text.empty())
            continue;
        const ElfSection& home = file.sections()[entry.st_shndx];
        // The offsets of a kernel module count from its .text.
        if ((home.flags & SHF_EXECINSTR) == 0 || (file.isRelocatable() && home.name != ".text"))
            continue;
        if (!isCodeSymbol(type, text))
            continue;
        const std::uint64_t thumbBit = file.machine() == EM_ARM ? 1 : 0;
        const std::uint64_t start = entry.st_value & ~thumbBit;
        const bool hasSize = entry.st_size > 0;
        const std::uint64_t end = hasSize ? start + entry.st_size : home.address + home.size;
        const bool isStatic = GELF_ST_BIND(entry.st_info) == STB_LOCAL && GELF_ST_VISIBILITY(entry.st_other) == 0;
        symbols.push_back({start, end, text, bindingOf(entry), hasSize, start != entry.st_value, isStatic ? unit : 0});
    }
    return true;
}

ElfSymbols::ElfSymbols(const ModuleFiles& files) {
    std::vector<Symbol> symbols;
    const bool hasFullTable =
        std::ranges::any_of(files.all(), [&](const ElfFile* file) { return addSymbols(*file, ".symtab", symbols); });
    if (!hasFullTable && files.binary) {
        if (files.goTable)
            symbols = files.goTable->symbols();
        addSymbols(*files.binary, ".dynsym", symbols);
        if (const ElfSection* packed = files.binary->section(".gnu_debugdata"))
            m_miniDebugInfo = ElfFile::fromImage(packed->bytes());
        if (m_miniDebugInfo)  // it has only what .dynsym lacks
            addSymbols(*m_miniDebugInfo, ".symtab", symbols);
    }
    m_table = SymbolTable(std::move(symbols));
}

std::vector<ElfExport> exportsNamed(const ElfFile& file, std::string_view name) {
    const ElfSection* table = file.section(".gnu.hash");
    if (!table || table->link >= file.sections().size())
        return {};
    std::vector<ElfExport> versions;
    try {
        ByteReader reader(table->bytes(), file.order());
        const std::uint32_t bucketCount = std::max(reader.u32("bucket count"), 1U);
        const std::uint32_t firstSymbol = reader.u32("first symbol");
        const std::uint32_t filterWords = reader.u32("filter size");
        reader.skip(4 + gelf_fsize(file.handle(), ELF_T_ADDR, filterWords, EV_CURRENT), "Bloom filter");
        const std::uint64_t bucket = elf_gnu_hash(std::string(name).c_str()) % bucketCount;
        std::uint32_t index = reader.array(bucketCount, 4, "buckets").ahead(4 * bucket, "bucket").u32("bucket");
        Elf_Data* entries = elf_getdata(file.sections()[table->link].handle, nullptr);
        GElf_Sym entry;
        for (bool isLast = index < firstSymbol; !isLast && gelf_getsym(entries, int(index), &entry); ++index) {
            isLast = (reader.ahead(4ULL * (index - firstSymbol), "chain").u32("hash") & 1U) != 0;
            const std::string_view text = symbolTextAt(file, table->link, index);
            if (entry.st_shndx != SHN_UNDEF && text.substr(0, text.find('\0')) == name)
                versions.push_back(
                    {ElfAddress{entry.st_value}, entry.st_size, GELF_ST_TYPE(entry.st_info) == STT_FUNC});
        }
    } catch (const ReadError&) {
        return {};
    }
    return versions;
}

std::vector<ElfAddress> findExports(const ElfFile& file, std::string_view name) {
    std::vector<ElfAddress> addresses;
    for (const ElfExport& version : exportsNamed(file, name)) {
        if (!version.isFunction)
            return {};
        if (std::ranges::count(addresses, version.address) == 0)
            addresses.push_back(version.address);
    }
    return addresses;
}

std::string_view symbolTextAt(const ElfFile& file, std::size_t symbolSection, std::size_t index) {
    if (symbolSection >= file.sections().size() || index > INT32_MAX)
        return {};
    const ElfSection& section = file.sections()[symbolSection];
    const std::string_view strings = stringsOf(file, section);
    GElf_Sym entry;
    if (!gelf_getsym(elf_getdata(section.handle, nullptr), static_cast<int>(index), &entry))
        return {};
    return strings.substr(std::min<std::size_t>(entry.st_name, strings.size()));
}

}  // namespace ember
