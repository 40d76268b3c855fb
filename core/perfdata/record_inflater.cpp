#include "core/perfdata/record_inflater.h"

namespace ember {

std::optional<RecordBlock> RecordInflater::next() {
    RecordBlock block{.buffer = m_pool.take()};
    std::ranges::copy(m_partialRecord, block.buffer->begin());
    Bytes uncut = Bytes(*block.buffer).first(m_partialRecord.size());
    std::span room = std::span(*block.buffer).subspan(uncut.size());

    for (std::size_t copied = 0; !room.empty() && copied < blockSize;) {
        if (m_zstd && (!m_packed.empty() || m_mayHoldOutput)) {
            const bool isValid = m_zstd->unpack(m_packed, room);
            m_mayHoldOutput = room.empty();
            uncut = {uncut.data(), room.data()};
            frameRecords(uncut, block.records);
            if (!isValid)
                m_zstd.reset();
            m_anomalies.count(Anomaly::DamagedRecords, m_zstd ? 0 : 1, m_packedOffset);
            continue;
        }
        m_anomalies.count(Anomaly::DamagedBytes, std::exchange(m_packed, {}).size(), m_packedOffset);
        const Record* outer = nextOuterRecord();
        if (!outer)
            break;
        if (outer->type == RecordType::Compressed) {
            m_packed = outer->body;
            m_packedOffset = m_outer->offsetOf(*outer);
        } else {
            const auto& copy = block.copies.emplace_back(outer->body.begin(), outer->body.end());
            block.records.push_back({outer->type, outer->misc, copy});
            copied += RecordHeader::wireSize + copy.size();
        }
    }

    m_partialRecord.assign(uncut.begin(), uncut.end());
    if (!m_zstd)
        m_partialRecord.clear();
    if (!block.records.empty() || m_outer)
        return block;
    if (!m_partialRecord.empty())
        m_anomalies.countAtLeast(Anomaly::Truncated, 1, m_packedOffset);
    return std::nullopt;
}

const Record* RecordInflater::nextOuterRecord() {
    if (m_outer && m_nextOuter == m_outer->records.size()) {
        m_outer = m_framer.next();
        m_nextOuter = 0;
    }
    return m_outer ? &m_outer->records[m_nextOuter++] : nullptr;
}

void RecordInflater::frameRecords(Bytes& inflated, std::vector<Record>& records) {
    while (inflated.size() >= RecordHeader::wireSize) {
        ByteReader bytes(inflated, m_order);
        const RecordHeader header = RecordHeader::read(bytes);
        if (header.size < RecordHeader::wireSize) {
            m_zstd.reset();
            return;
        }
        if (header.size > inflated.size())
            return;
        records.push_back({header.type, header.misc, bytes.take(header.size - RecordHeader::wireSize, "record")});
        inflated = bytes.rest();
    }
}

}  // namespace ember
