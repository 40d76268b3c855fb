#include "core/perfdata/stat_record.h"

#include "core/perfdata/file_header.h"
#include "core/perfdata/record.h"

namespace ember {

// STAT_CONFIG is among the first records, before any of the kernel's. A pipe has no other sign.
bool isStatRecord(Input& perfData) {
    constexpr RecordType statConfig{75};
    constexpr std::size_t searchedSize = 1 << 16;
    try {
        const std::vector<std::byte> start = perfData.bytesAt(0, 48);
        const std::endian order = asText(start).starts_with("PERFILE2") ? std::endian::little : std::endian::big;
        const ByteReader header(start, order);
        const bool isPipe = header.ahead(8, "magic").u64("header size") == pipeHeaderSize;
        const std::vector<std::byte> bytes =
            perfData.bytesAt(isPipe ? pipeHeaderSize : header.ahead(40, "header").u64("data offset"), searchedSize);
        for (ByteReader records(bytes, order); !records.atEnd();) {
            const RecordHeader record = RecordHeader::read(records);
            if (record.type == statConfig || record.type < RecordType::Attr)
                return record.type == statConfig;
            records.skip(record.size - RecordHeader::wireSize, "record");
        }
    } catch (const ReadError&) {
        return false;  // the loader says what is wrong with it
    }
    return false;
}

}  // namespace ember
