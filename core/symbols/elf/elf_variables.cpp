#include "core/symbols/elf/elf_variables.h"

#include "core/symbols/demangle.h"
#include "core/symbols/elf/elf_symbols.h"

#include <gelf.h>

namespace ember {

// False if the file has no such section. Each object file's local symbols follow its STT_FILE symbol.
bool ElfVariables::addVariables(const ElfFile& file, std::string_view sectionName, std::vector<Symbol>& symbols) {
    const ElfSection* section = file.section(sectionName);
    Elf_Data* entries = section ? elf_getdata(section->handle, nullptr) : nullptr;
    if (!entries)
        return false;
    const auto textAt = [&](int index) { return symbolTextAt(file, section - file.sections().data(), index); };
    GElf_Sym entry;
    for (int index = 0; gelf_getsym(entries, index, &entry); ++index) {
        if (GELF_ST_TYPE(entry.st_info) == STT_FILE)
            m_unitFiles.push_back(Symbol{.text = textAt(index)}.name());
        if (GELF_ST_TYPE(entry.st_info) != STT_OBJECT || entry.st_size == 0 || entry.st_shndx == SHN_UNDEF)
            continue;
        const unsigned binding = GELF_ST_BIND(entry.st_info);
        const bool isStatic = binding == STB_LOCAL && GELF_ST_VISIBILITY(entry.st_other) == STV_DEFAULT;
        symbols.push_back({.start = entry.st_value,
                           .end = entry.st_value + entry.st_size,
                           .text = textAt(index),
                           .binding = binding == STB_GLOBAL ? Symbol::Binding::Global : Symbol::Binding::Local,
                           .unit = isStatic ? std::uint32_t(m_unitFiles.size() - 1) : 0});
    }
    return true;
}

// A segment is mapped from its file up to the end of a page, and anonymously from there on.
void ElfVariables::readSegments(const ElfFile& file) {
    constexpr std::uint64_t largestPage = 0x10000;
    GElf_Ehdr header;
    m_isLibrary = gelf_getehdr(file.handle(), &header) && header.e_type == ET_DYN;
    GElf_Phdr segment;
    for (int index = 0; gelf_getphdr(file.handle(), index, &segment); ++index) {
        m_isLibrary &= segment.p_type != PT_INTERP;
        if (segment.p_type != PT_LOAD || segment.p_memsz <= segment.p_filesz)
            continue;
        const std::uint64_t page = std::clamp<std::uint64_t>(segment.p_align, 1, largestPage);
        const std::uint64_t fileEnd = segment.p_vaddr + segment.p_filesz;
        m_bssStarts.push_back({segment.p_filesz == 0 ? fileEnd - (fileEnd % page) : fileEnd, fileEnd + page});
    }
}

bool ElfVariables::mayHaveAnonymousPartAt(ElfAddress start) const {
    return !m_isLibrary || std::ranges::any_of(m_bssStarts, [&](AddressRange range) {
        return range.start <= raw(start) && raw(start) < range.end;
    });
}

std::string ElfVariables::nameOf(const Symbol& symbol) {
    constexpr std::string_view nameless = "(anonymous namespace)::";
    std::string name = demangle(symbol.name()).name;
    if (const std::size_t position = name.find(nameless); position != std::string::npos)
        name.erase(position, nameless.size());
    return name;
}

ElfVariables::ElfVariables(const ModuleFiles& files) : m_files(&files) {
    std::vector<Symbol> symbols;
    const bool hasFullTable =
        std::ranges::any_of(files.all(), [&](const ElfFile* file) { return addVariables(*file, ".symtab", symbols); });
    if (!hasFullTable && files.binary)
        addVariables(*files.binary, ".dynsym", symbols);
    m_table = SymbolTable(std::move(symbols));
    if (files.binary)
        readSegments(*files.binary);
}

std::optional<ElfVariables::Position> ElfVariables::find(ProcessAddress address, ProcessAddress start,
                                                         ProcessAddress end, ModuleOffset offset) const {
    const std::optional<ElfAddress> linkedStart = linkedStartOf(offset, raw(end) - raw(start));
    if (!linkedStart)
        return std::nullopt;
    const std::uint64_t linked = raw(*linkedStart) + (raw(address) - raw(start));
    const Symbol* symbol = m_table.find(linked);
    if (!symbol || symbol->name().empty())
        return std::nullopt;
    return Position{symbol, linked - symbol->start};
}

std::string ElfVariables::nameAt(ProcessAddress address, ProcessAddress start, ProcessAddress end,
                                 ModuleOffset offset) const {
    const std::optional<Position> found = find(address, start, end, offset);
    return found ? nameOf(*found->symbol) + (found->offset == 0 ? "" : '+' + std::to_string(found->offset)) : "";
}

std::string ElfVariables::operandAt(ElfAddress address) const {
    const Symbol* symbol = m_table.find(raw(address));
    if (!symbol || symbol->name().empty())
        return {};
    const std::uint64_t offset = raw(address) - symbol->start;
    return nameOf(*symbol) + (offset == 0 ? "" : "+0x" + QByteArray::number(qulonglong{offset}, 16).toStdString());
}

// lld and mold let segments share a page of the file, so a mapping's first byte may be that of another segment, with
// another address. So the address is taken from a code section inside the mapping.
std::optional<ElfAddress> ElfVariables::linkedStartOf(ModuleOffset offset, std::uint64_t length) const {
    if (m_files->binary) {
        for (const ElfSection& section : m_files->binary->sections()) {
            const std::optional<ModuleOffset> code =
                (section.flags & SHF_EXECINSTR) != 0 ? m_files->offsetOf(ElfAddress{section.address}) : std::nullopt;
            if (code && raw(*code) - raw(offset) < length)
                return ElfAddress{section.address - (raw(*code) - raw(offset))};
        }
    }
    return m_files->addressOf(offset);
}

}  // namespace ember
