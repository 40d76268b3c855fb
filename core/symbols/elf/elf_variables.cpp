#include "core/symbols/elf/elf_variables.h"

#include "core/symbols/demangle.h"
#include "core/symbols/elf/elf_symbols.h"

#include <gelf.h>

namespace ember {
namespace {

// False if the file has no such section.
bool addVariables(const ElfFile& file, std::string_view sectionName, std::vector<Symbol>& symbols) {
    const ElfSection* section = file.section(sectionName);
    Elf_Data* entries = section ? elf_getdata(section->handle, nullptr) : nullptr;
    if (!entries)
        return false;
    GElf_Sym entry;
    for (int index = 0; gelf_getsym(entries, index, &entry); ++index) {
        if (GELF_ST_TYPE(entry.st_info) == STT_OBJECT && entry.st_size > 0 && entry.st_shndx != SHN_UNDEF)
            symbols.push_back(
                {entry.st_value, entry.st_value + entry.st_size,
                 symbolTextAt(file, section - file.sections().data(), index),
                 GELF_ST_BIND(entry.st_info) == STB_GLOBAL ? Symbol::Binding::Global : Symbol::Binding::Local});
    }
    return true;
}

}  // namespace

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
