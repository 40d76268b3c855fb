#include "core/symbols/dwarf/source_lines.h"

namespace ember {
namespace {

LineTable* lineTableOf(Dwarf_Die unit, DebugInfo& info) {
    Dwarf_Attribute attribute;
    Dwarf_Word offset = 0;
    if (dwarf_formudata(dwarf_attr(&unit, DW_AT_stmt_list, &attribute), &offset) != 0)
        return nullptr;
    return info.lineTableAt(dwarf_cu_getdwarf(unit.cu), offset);
}

// Joined to the unit's comp_dir, which can itself be relative. Not normalized.
Path pathOf(const LineTable::File& file, Dwarf_Die unit) {
    Dwarf_Attribute attribute;
    const char* base = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &attribute));
    const Path path = Path(file.folder) / file.name;
    return (base && !path.native().starts_with(base) ? Path(base) : Path()) / path;
}

}  // namespace

FileLine SourceLines::ofAddress(ElfAddress address) {
    LineTable* table = lineTableOf(m_unit, m_info);
    const std::optional<LineTable::Row> row = table ? table->rowAt(address) : std::nullopt;
    return row ? FileLine{fileOf(m_unit, row->file), row->line} : FileLine();
}

// A file index belongs to the unit that holds the attribute, which after dwz or LTO can be another unit.
FileLine SourceLines::lineOf(Dwarf_Die die, unsigned fileAttribute, unsigned lineAttribute) {
    Dwarf_Attribute attribute;
    Dwarf_Word index = 0;
    Dwarf_Die unit;
    if (dwarf_formudata(inheritedAttribute(die, fileAttribute, attribute), &index) != 0 ||
        !dwarf_cu_die(attribute.cu, &unit, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr))
        return {};
    const bool isSplit = dwarf_tag(&unit) == DW_TAG_compile_unit && !m_info.holds(dwarf_cu_getdwarf(unit.cu));
    Dwarf_Word line = 0;
    dwarf_formudata(inheritedAttribute(die, lineAttribute, attribute), &line);
    return {fileOf(isSplit ? m_unit : unit, index), static_cast<std::uint32_t>(line)};
}

SourceFileId SourceLines::fileOf(Dwarf_Die unit, std::size_t index) {
    if (const auto known = m_byIndex.find({unit.addr, index}); known != m_byIndex.end())
        return known->second;
    const LineTable* table = lineTableOf(unit, m_info);
    const LineTable::File* entry = table ? table->file(index) : nullptr;
    SourceFileId file = SourceFileId::Unknown;
    if (entry && !entry->name.empty()) {
        file = m_names.fromPath(pathOf(*entry, unit));
        if (std::string& md5 = m_names.files[file].md5; md5.empty())
            md5 = toHex(entry->md5);
    }
    return m_byIndex[{unit.addr, index}] = file;
}

}  // namespace ember
