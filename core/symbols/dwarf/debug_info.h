#pragma once

#include "core/symbols/dwarf/line_table.h"
#include "core/symbols/elf/elf_file.h"
#include "core/symbols/module_names.h"
#include "core/symbols/search_paths.h"

#include <map>

struct Dwarf;

namespace ember {

// A libdw handle for a file, with only the sections that one purpose needs. By itself, libdw would inflate every debug
// section with zlib, which takes several times as long, and fail on zstd sections.
class DebugInfo {
public:
    // These give null if the file lacks the sections.
    static std::unique_ptr<DebugInfo> forFunctions(const ElfFile& file, DebugDetail detail, const SearchPaths& paths);
    static std::unique_ptr<DebugInfo> forCallFrames(const ElfFile& file);
    // Only the sections of a .dwp file, without a handle.
    static std::unique_ptr<DebugInfo> forPackage(std::unique_ptr<ElfFile> file);
    // Builds an in-memory ELF file of these sections, whose bytes must outlive the result.
    static std::unique_ptr<DebugInfo> fromSections(const std::vector<std::pair<std::string_view, Bytes>>& sections);

    DebugInfo(const DebugInfo&) = delete;
    DebugInfo& operator=(const DebugInfo&) = delete;
    ~DebugInfo();

    Dwarf* handle() const { return m_dwarf; }
    const Path& path() const { return m_file->path(); }
    ByteReader section(std::string_view name) const;  // decompressed; no leading dot

    // Whether `dwarf` is this file or its dwz alt file, and not a split unit's.
    bool holds(const Dwarf* dwarf) const { return dwarf == m_dwarf || (m_altFile && dwarf == m_altFile->m_dwarf); }
    LineTable* lineTableAt(const Dwarf* dwarf, std::uint64_t offset);  // null unless `holds(dwarf)`

private:
    using SectionNames = std::span<const std::string_view>;

    explicit DebugInfo(std::unique_ptr<ElfFile> file) : m_file(std::move(file)) {}
    static std::unique_ptr<DebugInfo> open(std::unique_ptr<ElfFile> file, SectionNames wanted);
    void keepOnly(SectionNames wanted);
    bool inflate(const ElfSection& section);

    std::unique_ptr<ElfFile> m_file;
    std::vector<std::unique_ptr<std::byte[]>> m_inflated;  // NOLINT(modernize-avoid-c-arrays): not to be zeroed
    std::unique_ptr<DebugInfo> m_altFile;                  // the dwz alt file, which several packages share
    Dwarf* m_dwarf = nullptr;
    std::map<std::uint64_t, LineTable> m_lineTables;  // by offset
};

}  // namespace ember
