#include "core/binary/source_checksums.h"

#include <dwarf.h>

namespace ember {
namespace {

std::uint64_t readLeb128(ByteReader& reader) {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
        const std::uint8_t byte = reader.u8("number");
        value |= shift < 64 ? std::uint64_t{byte & 0x7fU} << shift : 0;
        if (byte < 0x80)
            return value;
    }
}

// The header of a line table: DWARF 5, section 6.2.4.
class HeaderReader {
public:
    explicit HeaderReader(ByteReader table) : m_reader(table) {}

    std::vector<std::string> readChecksums() {
        if (m_reader.u32("unit length") == UINT32_MAX) {
            m_offsetSize = 8;
            m_reader.skip(8, "unit length");
        }
        if (m_reader.u16("version") != 5)
            return {};
        m_reader.skip(2 + m_offsetSize + 5, "sizes and line parameters");
        m_reader.skip(m_reader.u8("opcode base") - 1U, "opcode lengths");
        readEntries();  // the folders
        return readEntries();
    }

private:
    std::vector<std::string> readEntries() {
        std::vector<std::pair<std::uint64_t, std::uint64_t>> fields(m_reader.u8("field count"));
        for (auto& [content, form] : fields) {
            content = readLeb128(m_reader);
            form = readLeb128(m_reader);
        }
        std::vector<std::string> checksums;
        for (std::uint64_t left = readLeb128(m_reader); left > 0 && !fields.empty(); --left) {
            std::string& checksum = checksums.emplace_back();
            for (const auto& [content, form] : fields) {
                const Bytes value = readValue(form);
                // An assembler writes zeros for the files of which the compiler told it none.
                if (content == DW_LNCT_MD5 && asText(value).find_first_not_of('\0') != std::string_view::npos)
                    checksum = toHex(value);
            }
        }
        return checksums;
    }

    // Empty for a form that cannot hold a checksum.
    Bytes readValue(std::uint64_t form) {
        if (form == DW_FORM_data16)
            return m_reader.take(16, "checksum");
        if (form == DW_FORM_string)
            m_reader.terminatedText("path");
        else if (form == DW_FORM_udata || form == DW_FORM_strx)
            readLeb128(m_reader);
        else
            m_reader.skip(form == DW_FORM_block ? readLeb128(m_reader) : sizeOf(form), "field");
        return {};
    }

    std::uint64_t sizeOf(std::uint64_t form) const {
        switch (form) {
        case DW_FORM_data1:
            return 1;
        case DW_FORM_data2:
            return 2;
        case DW_FORM_data4:
            return 4;
        case DW_FORM_data8:
            return 8;
        case DW_FORM_strp:
        case DW_FORM_line_strp:
        case DW_FORM_strp_sup:
        case DW_FORM_GNU_strp_alt:
            return m_offsetSize;
        default:
            return UINT64_MAX;  // nothing after it can be read
        }
    }

    ByteReader m_reader;
    std::uint64_t m_offsetSize = 4;
};

}  // namespace

std::vector<std::string> readSourceChecksums(ByteReader lineSection, std::uint64_t offset) {
    try {
        return HeaderReader(lineSection.ahead(offset, "line table")).readChecksums();
    } catch (const ReadError&) {
        return {};
    }
}

}  // namespace ember
