#include "core/symbols/dwarf/line_table.h"

#include <dwarf.h>

namespace ember {
namespace {

std::int64_t readSignedLeb128(ByteReader& reader) {
    const std::size_t before = reader.left();
    const std::uint64_t value = readLeb128(reader);
    const std::size_t unusedBits = 64 - std::min<std::size_t>(7 * (before - reader.left()), 64);
    return static_cast<std::int64_t>(value << unusedBits) >> unusedBits;
}

std::uint64_t readWord(ByteReader& reader, std::size_t size) {
    return size == 8 ? reader.u64("offset") : reader.u32("offset");
}

// The lists of folders and files in a header: DWARF 5, section 6.2.4.
class FileListReader {
public:
    FileListReader(const LineTable::Sections& sections, ByteReader header, std::size_t offsetSize)
        : m_sections(sections), m_reader(header), m_offsetSize(offsetSize) {}

    std::vector<LineTable::File> readVersion5() {
        m_folders = readEntries();
        return readEntries();
    }

    // Both lists count from 1.
    std::vector<LineTable::File> readEarlierVersion() {
        m_folders.resize(1);
        for (std::string_view name; !(name = m_reader.terminatedText("folder")).empty();)
            m_folders.push_back({name});
        std::vector<LineTable::File> files(1);
        for (std::string_view name; !(name = m_reader.terminatedText("file")).empty();) {
            files.push_back({name, folderAt(readLeb128(m_reader))});
            readLeb128(m_reader);  // its time
            readLeb128(m_reader);  // its size
        }
        return files;
    }

private:
    struct Field {
        std::uint64_t number = 0;
        Bytes bytes;
    };

    std::string_view folderAt(std::uint64_t index) const {
        return index < m_folders.size() ? m_folders[index].name : std::string_view();
    }

    std::vector<LineTable::File> readEntries() {
        std::vector<std::pair<std::uint64_t, std::uint64_t>> layout(m_reader.u8("field count"));
        for (auto& [content, form] : layout) {
            content = readLeb128(m_reader);
            form = readLeb128(m_reader);
        }
        std::vector<LineTable::File> entries;
        for (std::uint64_t left = readLeb128(m_reader); left > 0 && !layout.empty(); --left) {
            LineTable::File& entry = entries.emplace_back();
            for (const auto& [content, form] : layout) {
                const Field field = readField(form);
                if (content == DW_LNCT_path)
                    entry.name = asText(field.bytes);
                else if (content == DW_LNCT_directory_index)
                    entry.folder = folderAt(field.number);
                // An assembler writes zeros for files for which the compiler gave no checksum.
                else if (content == DW_LNCT_MD5 && asText(field.bytes).find_first_not_of('\0') != std::string::npos)
                    entry.md5 = field.bytes;
            }
        }
        return entries;
    }

    Field textIn(Bytes strings) {
        return {0, asBytes(ByteReader(strings).ahead(readWord(m_reader, m_offsetSize), "path").terminatedText("path"))};
    }

    Field readField(std::uint64_t form) {
        switch (form) {
        case DW_FORM_string:
            return {0, asBytes(m_reader.terminatedText("path"))};
        case DW_FORM_line_strp:
            return textIn(m_sections.lineStrings);
        case DW_FORM_strp:
            return textIn(m_sections.strings);
        case DW_FORM_strp_sup:
        case DW_FORM_GNU_strp_alt:
            return textIn(m_sections.altStrings);
        case DW_FORM_udata:
            return {readLeb128(m_reader)};
        case DW_FORM_data1:
            return {m_reader.u8("field")};
        case DW_FORM_data2:
            return {m_reader.u16("field")};
        case DW_FORM_data4:
            return {m_reader.u32("field")};
        case DW_FORM_data8:
            return {m_reader.u64("field")};
        case DW_FORM_data16:
            return {0, m_reader.take(16, "checksum")};
        default:  // nothing after an unknown form can be read
            return {0, m_reader.take(form == DW_FORM_block ? readLeb128(m_reader) : UINT64_MAX, "field")};
        }
    }

    const LineTable::Sections& m_sections;
    ByteReader m_reader;
    std::size_t m_offsetSize;
    std::vector<LineTable::File> m_folders;
};

}  // namespace

std::uint64_t readLeb128(ByteReader& reader) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint8_t byte = reader.u8("number");
        value |= shift < 64 ? std::uint64_t{byte & 0x7fU} << shift : 0;
        if (byte < 0x80)
            return value;
    }
}

LineTable::LineTable(const Sections& sections, std::uint64_t offset) {
    try {
        readHeader(sections, sections.lines.ahead(offset, "line table"));
    } catch (const ReadError&) {
        m_program = {};
    }
}

void LineTable::readHeader(const Sections& sections, ByteReader table) {
    const std::uint32_t shortLength = table.u32("unit length");
    const std::size_t offsetSize = shortLength == UINT32_MAX ? 8 : 4;
    m_program = table.part(offsetSize == 8 ? table.u64("unit length") : shortLength, "line table");
    const std::uint16_t version = m_program.u16("version");
    m_program.skip(version >= 5 ? 2 : 0, "address sizes");
    ByteReader header = m_program.part(readWord(m_program, offsetSize), "header");
    m_parameters.instructionSize = header.u8("instruction size");
    header.skip(version >= 4 ? 2 : 1, "operations and statement flag");
    m_parameters.lineBase = header.read<std::int8_t>("line base");
    m_parameters.lineRange = header.u8("line range");
    m_parameters.operandCounts = header.take(header.u8("opcode base") - 1U, "operand counts");
    FileListReader lists(sections, header, offsetSize);
    m_files = version >= 5 ? lists.readVersion5() : lists.readEarlierVersion();
}

std::optional<LineTable::Row> LineTable::rowAt(ElfAddress address) {
    const auto startOf = [](const Sequence& rows) { return rows.front().address; };
    if (!m_program.atEnd() && m_parameters.lineRange > 0) {
        try {
            runProgram();
        } catch (const ReadError&) {
            m_program = {};
        }
        // After identical code folding, several functions have a sequence here. The first is the surviving code's.
        std::ranges::stable_sort(m_sequences, {}, startOf);
        m_sequences.erase(std::ranges::unique(m_sequences, {}, startOf).begin(), m_sequences.end());
    }
    const auto after = std::ranges::upper_bound(m_sequences, address, {}, startOf);
    if (after == m_sequences.begin() || address >= std::prev(after)->back().address)
        return std::nullopt;
    return *std::prev(std::ranges::upper_bound(*std::prev(after), address, {}, &Row::address));
}

// DWARF 5, section 6.2.5.
void LineTable::runProgram() {
    constexpr Row initial{.file = 1, .line = 1};
    const auto [instructionSize, lineBase, lineRange, operandCounts] = m_parameters;
    const std::size_t firstSpecial = operandCounts.size() + 1;
    Sequence rows;
    Row row = initial;
    const auto advance = [&](std::uint64_t bytes) { row.address = ElfAddress{raw(row.address) + bytes}; };
    while (!m_program.atEnd()) {
        const std::uint8_t opcode = m_program.u8("opcode");
        if (opcode >= firstSpecial) {
            advance((opcode - firstSpecial) / lineRange * instructionSize);
            row.line += lineBase + ((opcode - firstSpecial) % lineRange);
            rows.push_back(row);
            continue;
        }
        switch (opcode) {
        case 0: {
            ByteReader extended = m_program.part(readLeb128(m_program), "extended opcode");
            const std::uint8_t kind = extended.u8("extended opcode");
            if (kind == DW_LNE_set_address) {
                row.address = ElfAddress{readWord(extended, extended.left())};
            } else if (kind == DW_LNE_end_sequence) {
                rows.push_back(std::exchange(row, initial));
                endSequence(std::exchange(rows, {}));
            }
            break;
        }
        case DW_LNS_copy:
            rows.push_back(row);
            break;
        case DW_LNS_advance_pc:
            advance(readLeb128(m_program) * instructionSize);
            break;
        case DW_LNS_advance_line:
            row.line += static_cast<std::uint32_t>(readSignedLeb128(m_program));
            break;
        case DW_LNS_set_file:
            row.file = static_cast<std::uint32_t>(readLeb128(m_program));
            break;
        case DW_LNS_const_add_pc:
            advance((UINT8_MAX - firstSpecial) / lineRange * instructionSize);
            break;
        case DW_LNS_fixed_advance_pc:
            advance(m_program.u16("distance"));
            break;
        default:
            for (auto left = std::to_integer<int>(operandCounts[opcode - 1]); left > 0; --left)
                readLeb128(m_program);
        }
    }
}

// Linkers leave discarded code at address 0, or at the highest, from where it wraps around.
void LineTable::endSequence(Sequence rows) {
    if (rows.front().address == ElfAddress{} || rows.front().address >= rows.back().address)
        return;
    if (!std::ranges::is_sorted(rows, {}, &Row::address))
        std::ranges::stable_sort(rows, {}, &Row::address);
    m_sequences.push_back(std::move(rows));
}

}  // namespace ember
