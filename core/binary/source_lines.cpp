#include "core/binary/source_lines.h"

#include "core/binary/source_checksums.h"

#include <dwarf.h>

namespace ember {
namespace {

std::optional<Dwarf_Word> numberOf(Dwarf_Die die, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr(&die, name, &attribute), &number) == 0 ? std::optional(number) : std::nullopt;
}

}  // namespace

Path sourcePathOf(Dwarf_Die unit, Dwarf_Files* files, std::size_t index) {
    const char* file = dwarf_filesrc(files, index, nullptr, nullptr);
    if (!file || file == std::string_view("???"))
        return {};
    Dwarf_Attribute attribute;
    const char* folder = dwarf_formstring(dwarf_attr_integrate(&unit, DW_AT_comp_dir, &attribute));
    const bool isBelowFolder = folder && !std::string_view(file).starts_with(folder);
    return isBelowFolder ? Path(folder) / file : file;
}

FileLine SourceLines::ofAddress(Dwarf_Die unit, ElfAddress address) {
    Dwarf_Line* line = dwarf_getsrc_die(&unit, raw(address));
    Dwarf_Files* files = nullptr;
    std::size_t index = 0;
    int number = 0;
    if (dwarf_lineno(line, &number) != 0 || dwarf_line_file(line, &files, &index) != 0)
        return {};
    return {fileOf(unit, files, index), static_cast<std::uint32_t>(number)};
}

FileLine SourceLines::ofCall(Dwarf_Die inlinedCall) {
    const std::optional<Dwarf_Word> index = numberOf(inlinedCall, DW_AT_call_file);
    Dwarf_Die unit;
    Dwarf_Files* files = nullptr;
    if (!index || !dwarf_diecu(&inlinedCall, &unit, nullptr, nullptr) || dwarf_getsrcfiles(&unit, &files, nullptr) != 0)
        return {};
    return {fileOf(unit, files, *index),
            static_cast<std::uint32_t>(numberOf(inlinedCall, DW_AT_call_line).value_or(0))};
}

SourceFileId SourceLines::fileOf(Dwarf_Die unit, Dwarf_Files* files, std::size_t index) {
    if (const auto known = m_byIndex.find({unit.addr, index}); known != m_byIndex.end())
        return known->second;
    SourceFileId file = SourceFileId::Unknown;
    if (const Path spelling = sourcePathOf(unit, files, index); !spelling.empty()) {
        const std::string path = spelling.lexically_normal();
        file = m_byPath.contains(path) ? m_byPath[path] : m_byPath[path] = m_files.add({path, spelling, {}});
        if (m_files[file].md5.empty())
            m_files[file].md5 = checksumOf(unit, index);
    }
    return m_byIndex[{unit.addr, index}] = file;
}

std::string SourceLines::checksumOf(Dwarf_Die unit, std::size_t index) {
    const std::optional<Dwarf_Word> table = numberOf(unit, DW_AT_stmt_list);
    if (!table || dwarf_cu_getdwarf(unit.cu) != m_info.handle())
        return {};
    const auto [checksums, isNew] = m_checksums.try_emplace(*table);
    if (isNew)
        checksums->second = readSourceChecksums(m_info.lineSection(), *table);
    return index < checksums->second.size() ? checksums->second[index] : "";
}

}  // namespace ember
