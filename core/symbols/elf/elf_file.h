#pragma once

#include "core/base/file_stamp.h"
#include "core/runtimes/runtime.h"

#include <memory>
#include <vector>

struct Elf;
struct Elf_Scn;

namespace ember {

struct ElfSection {
    Elf_Scn* handle = nullptr;
    std::string_view name;
    std::uint32_t type = 0;
    std::uint64_t flags = 0;
    std::uint64_t address = 0;
    std::uint64_t size = 0;
    std::uint64_t entrySize = 0;
    std::uint32_t link = 0;

    bool contains(ElfAddress place) const { return raw(place) - address < size; }
    Bytes bytes() const;  // empty for the placeholders of a separate debug file
};

// A program, library or debug file. Like all libelf and libdw objects, it is not thread-safe.
class ElfFile {
public:
    // These give null for anything but ELF, plain or compressed as kernel modules are.
    static std::unique_ptr<ElfFile> open(const Path& path);
    static std::unique_ptr<ElfFile> fromImage(Bytes image);
    static std::unique_ptr<ElfFile> ownVdso();
    // A separate handle, whose sections may be altered.
    std::unique_ptr<ElfFile> reopen() const;

    ElfFile(const ElfFile&) = delete;
    ElfFile& operator=(const ElfFile&) = delete;
    ~ElfFile();

    // The content stays mapped. A recording can have more modules than a process may have open files.
    void closeDescriptor();

    // libelf initializes a section on first use. After this call, several threads may read the loaded sections.
    void prepareForSharing() const;
    // Frees the pages of a part of `content` that were read. They are faulted in again when needed.
    void release(Bytes part) const;

    Elf* handle() const { return m_elf; }
    const Path& path() const { return m_path; }                        // empty for an image
    const std::optional<FileStamp>& stamp() const { return m_stamp; }  // when it was opened; none for an image
    // Whether it was written to after it was opened. It is mapped, so what was read may mix two builds.
    bool wasOverwritten() const;
    const std::string& buildId() const { return m_buildId; }
    std::uint16_t machine() const { return m_machine; }
    std::endian order() const { return m_order; }
    bool isRelocatable() const { return m_isRelocatable; }
    ElfAddress entryPoint() const { return m_entryPoint; }
    Bytes content() const;

    const std::vector<ElfSection>& sections() const { return m_sections; }  // by index
    const ElfSection* section(std::string_view name) const;                 // null unless it has content
    bool hasCode() const;                                                   // false for a separate debug file
    const Runtime& runtime() const;                                         // the one that it was compiled for
    bool hasDebugInfo() const { return section(".debug_info") || section(".zdebug_info"); }

    std::optional<ElfAddress> addressOf(ModuleOffset offset) const;
    std::optional<ModuleOffset> offsetOf(ElfAddress address) const;
    Bytes bytesFrom(ElfAddress address) const;  // up to the end of its segment
    // Where the loader's mapping of the first executable segment starts.
    std::optional<ElfAddress> firstCodePage() const;
    // The start and end offsets of the executable segment that overlaps this range.
    std::optional<std::pair<ModuleOffset, ModuleOffset>> codeSegmentIn(ModuleOffset start, std::uint64_t length) const;
    // Whether a loader's first mapping of this file's code could be this range, with any common page size.
    bool isLoadedAs(ModuleOffset start, std::uint64_t length) const;

private:
    struct Segment {
        std::uint64_t offset;
        std::uint64_t size;
        std::uint64_t address;
        bool isExecutable;
        std::uint64_t sizeInMemory;
    };

    ElfFile() = default;
    bool readHeaders();
    const Segment* segmentAt(ElfAddress address) const;

    Elf* m_elf = nullptr;
    std::optional<File> m_file;
    std::vector<std::byte> m_image;
    Path m_path;
    std::optional<FileStamp> m_stamp;
    std::string m_buildId;
    std::uint16_t m_machine = 0;
    std::endian m_order = std::endian::native;
    bool m_isRelocatable = false;
    ElfAddress m_entryPoint{};
    std::vector<ElfSection> m_sections;
    std::vector<Segment> m_segments;
};

}  // namespace ember
