#pragma once

#include "core/binary/debug_detail.h"
#include "core/binary/elf_file.h"
#include "core/binary/search_paths.h"

struct Dwarf;

namespace ember {

// libdw's view of a file, with only the sections that one purpose needs. Left alone, libdw would inflate
// every debug section with zlib, which takes several times as long, and fail on those packed by zstd.
class DebugInfo {
public:
    // These give null if the file lacks the sections.
    static std::unique_ptr<DebugInfo> forFunctions(const ElfFile& file, DebugDetail detail, const SearchPaths& paths);
    static std::unique_ptr<DebugInfo> forCallFrames(const ElfFile& file);

    DebugInfo(const DebugInfo&) = delete;
    DebugInfo& operator=(const DebugInfo&) = delete;
    ~DebugInfo();

    Dwarf* handle() const { return m_dwarf; }
    const Path& path() const { return m_file->path(); }
    ByteReader lineSection() const;

private:
    using SectionNames = std::span<const std::string_view>;

    explicit DebugInfo(std::unique_ptr<ElfFile> file) : m_file(std::move(file)) {}
    static std::unique_ptr<DebugInfo> open(std::unique_ptr<ElfFile> file, SectionNames wanted);
    bool inflate(const ElfSection& section);

    std::unique_ptr<ElfFile> m_file;
    std::vector<std::unique_ptr<std::byte[]>> m_inflated;  // NOLINT(modernize-avoid-c-arrays): not to be zeroed
    std::unique_ptr<DebugInfo> m_shared;                   // what dwz moved to a file that several packages share
    Dwarf* m_dwarf = nullptr;
};

}  // namespace ember
