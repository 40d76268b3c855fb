#pragma once

#include "core/perfdata/file_header.h"
#include "core/perfdata/record_block.h"

namespace ember {

// Frames a range of an input into blocks of records. After damage it resynchronizes at the next valid record. Both
// kinds of compressed record come out as RecordType::Compressed, with only zstd data for a body. The body of
// RecordType::TracingData is the data, and lives as long as the framer.
class RecordFramer {
public:
    RecordFramer(RecordRange range, std::endian order, BufferPool& pool, Anomalies& anomalies)
        : m_range(range),
          m_order(order),
          m_pool(&pool),
          m_anomalies(&anomalies),
          m_offset(range.begin),
          m_searchFrom(range.begin) {}

    std::optional<RecordBlock> next();
    double fractionDone() const { return m_range.input->fractionAt(m_offset); }

private:
    enum class Outcome : std::uint8_t { Framed, Incomplete, Damaged };

    Outcome frameNextRecord(ByteReader& bytes, std::vector<Record>& records);
    Outcome frameCompressed2(RecordHeader header, ByteReader& bytes, std::vector<Record>& records);
    void skipAttachment(Record& record, ByteReader& bytes);
    bool startsValidRecords(std::uint64_t offset, int knownRecords) const;
    void skipDamage();
    Bytes read(std::uint64_t offset, std::span<std::byte> buffer) const;

    RecordRange m_range;
    std::endian m_order;
    BufferPool* m_pool;
    Anomalies* m_anomalies;
    std::vector<std::byte> m_tracingData;  // the body of such a record
    std::uint64_t m_offset;
    std::uint64_t m_searchFrom;       // inside the last record, whose size may be what is damaged
    std::size_t m_lastCount = 0;      // of records in a block
    std::uint64_t m_overflowEnd = 0;  // see frameCompressed2
};

}  // namespace ember
