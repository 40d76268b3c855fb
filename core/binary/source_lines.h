#pragma once

#include "core/base/hash_map.h"
#include "core/binary/debug_info.h"
#include "core/model/code.h"

#include <elfutils/libdw.h>

namespace ember {

// The path of one of a unit's source files, from the folder in which it was compiled and not yet in normal form.
// Empty if there is none.
Path sourcePathOf(Dwarf_Die unit, Dwarf_Files* files, std::size_t index);

// Reads lines from debug information, and adds their files to a table.
class SourceLines {
public:
    SourceLines(const DebugInfo& info, Table<SourceFileId, SourceFile>& files) : m_info(info), m_files(files) {}

    FileLine ofAddress(Dwarf_Die unit, ElfAddress address);
    FileLine ofCall(Dwarf_Die inlinedCall);

private:
    SourceFileId fileOf(Dwarf_Die unit, Dwarf_Files* files, std::size_t index);
    std::string checksumOf(Dwarf_Die unit, std::size_t index);

    const DebugInfo& m_info;
    Table<SourceFileId, SourceFile>& m_files;
    HashMap<std::pair<const void*, std::size_t>, SourceFileId> m_byIndex;
    HashMap<std::string, SourceFileId> m_byPath;
    HashMap<std::uint64_t, std::vector<std::string>> m_checksums;  // by the offset of the line table
};

}  // namespace ember
