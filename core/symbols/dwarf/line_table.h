#pragma once

#include "core/base/byte_reader.h"
#include "core/base/ids.h"

#include <optional>
#include <vector>

namespace ember {

// One compile unit's table in .debug_line, for DWARF 2 to 5. Damage ends it early. libdw's reader is unsuitable: it
// sorts all sequences into one list, so the lines of discarded functions, which stay at address 0, mix with those of
// live code. It also decodes every row just to name a file, and skips the checksums.
class LineTable {
public:
    struct Sections {
        ByteReader lines;
        Bytes strings;
        Bytes lineStrings;
        Bytes altStrings;  // of the dwz alt file
    };

    struct File {
        std::string_view name;
        std::string_view folder;  // if empty or relative, it is under the unit's comp_dir
        Bytes md5;                // empty where the compiler noted none
    };

    struct Row {
        ElfAddress address{};
        std::uint32_t file = 0;
        std::uint32_t line = 0;
    };

    // Reads only the header. The sections must outlive it.
    LineTable(const Sections& sections, std::uint64_t offset);

    const File* file(std::size_t index) const { return index < m_files.size() ? &m_files[index] : nullptr; }
    std::optional<Row> rowAt(ElfAddress address);

private:
    // What a line program's opcodes mean.
    struct Parameters {
        std::uint8_t instructionSize = 1;
        std::int8_t lineBase = 0;
        std::uint8_t lineRange = 0;
        Bytes operandCounts;  // of the standard opcodes, from 1 on
    };

    // The rows of one stretch of code, in ascending order. The last only marks its end.
    using Sequence = std::vector<Row>;

    void readHeader(const Sections& sections, ByteReader table);
    void runProgram();
    void endSequence(Sequence rows);

    std::vector<File> m_files;
    Parameters m_parameters;
    ByteReader m_program;  // the part not yet executed
    std::vector<Sequence> m_sequences;
};

std::uint64_t readLeb128(ByteReader& reader);

}  // namespace ember
