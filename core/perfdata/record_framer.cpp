#include "core/perfdata/record_framer.h"

namespace ember {
namespace {

constexpr std::size_t headerSize = RecordHeader::wireSize;

bool isPlausible(RecordHeader header) {
    return isKernelRecord(header.type) ? header.size > 0 && header.size % 8 == 0
                                       : isKnown(header.type) && header.size >= headerSize;
}

}  // namespace

std::optional<RecordBlock> RecordFramer::next() {
    RecordBlock block{.buffer = m_pool->take()};
    block.records.reserve(m_lastCount + (m_lastCount / 8));
    while (block.records.empty() && m_offset < m_range.end) {
        ByteReader bytes(read(m_offset, *block.buffer), m_order);
        if (bytes.atEnd()) {
            if (m_range.end != RecordRange::openEnd)  // the file shrank under us
                m_anomalies->countAtLeast(Anomaly::Truncated, m_range.end - m_offset, m_offset);
            break;
        }
        block.offset = m_offset;
        Outcome outcome = Outcome::Framed;
        while (outcome == Outcome::Framed)
            outcome = frameNextRecord(bytes, block.records);

        const bool endsInRecord = outcome == Outcome::Incomplete && m_offset == block.offset;
        if (endsInRecord && m_range.end == RecordRange::openEnd) {
            m_anomalies->countAtLeast(Anomaly::Truncated, 1, m_offset);
            m_range.end = m_offset;
        } else if (endsInRecord || outcome == Outcome::Damaged) {
            skipDamage();
        }
    }
    m_lastCount = block.records.size();
    return block.records.empty() ? std::nullopt : std::optional(std::move(block));
}

RecordFramer::Outcome RecordFramer::frameNextRecord(ByteReader& bytes, std::vector<Record>& records) {
    if (bytes.left() < headerSize)
        return Outcome::Incomplete;
    const RecordHeader header = RecordHeader::read(bytes);
    if (header.type == RecordType::Compressed2)
        return frameCompressed2(header, bytes, records);
    // An unknown type is from a newer perf if a known record follows it; otherwise it is damage.
    if (!isPlausible(header) && (header.size < headerSize || !startsValidRecords(m_offset + header.size, 1)))
        return Outcome::Damaged;
    if (header.size - headerSize > bytes.left())
        return Outcome::Incomplete;

    Record& record = records.emplace_back();
    record.type = header.type;
    record.misc = header.misc;
    record.body = bytes.take(header.size - headerSize, "record");
    m_searchFrom = m_offset + headerSize;
    m_offset += header.size;
    if (header.type == RecordType::TracingData || header.type == RecordType::HardwareTrace)
        skipAttachment(record, bytes);
    return Outcome::Framed;
}

// When the data outgrows one record, some versions of perf let the size wrap around. The length then spans
// a full first record and further ones, whose sizes are right and whose lengths are junk.
RecordFramer::Outcome RecordFramer::frameCompressed2(RecordHeader header, ByteReader& bytes,
                                                     std::vector<Record>& records) {
    constexpr std::size_t prefixSize = headerSize + 8;
    constexpr std::size_t maxDataSize = UINT16_MAX - prefixSize;
    if (bytes.left() < 8)
        return Outcome::Incomplete;
    const std::uint64_t length = bytes.u64("compressed size");
    const bool isOverflow = m_offset < m_overflowEnd;
    if (isOverflow ? header.size < prefixSize : length > UINT32_MAX)
        return Outcome::Damaged;

    const std::size_t dataSize = isOverflow ? header.size - prefixSize : std::min(length, maxDataSize);
    const std::size_t size = std::max<std::size_t>(header.size, prefixSize + dataSize);
    if (size - prefixSize > bytes.left())
        return Outcome::Incomplete;
    records.push_back({RecordType::Compressed, 0, bytes.take(size - prefixSize, "compressed data").first(dataSize)});
    if (!isOverflow)
        m_overflowEnd = m_offset + prefixSize + length;
    m_searchFrom = m_offset + headerSize;
    m_offset += size;
    return Outcome::Framed;
}

// TRACING_DATA and AUXTRACE records are followed by bytes that their size does not include.
void RecordFramer::skipAttachment(Record& record, ByteReader& bytes) {
    ByteReader body(record.body, m_order);
    if (body.left() < 4)
        return;
    const bool isTrace = record.type == RecordType::HardwareTrace && body.left() >= 8;
    const std::uint64_t size = isTrace ? body.u64("trace size") : body.u32("tracing data size");
    if (size > INT32_MAX)  // damage, which the next header will show
        return;
    if (record.type == RecordType::TracingData) {
        if (m_tracingData.empty())  // an earlier record may still refer to it
            m_tracingData = m_range.input->bytesAt(m_offset, size);
        record.body = m_tracingData;
    }
    m_anomalies->count(Anomaly::HardwareTrace, isTrace ? size : 0);
    m_offset += size;
    bytes.skip(std::min(size, bytes.left()), "attachment");
}

bool RecordFramer::startsValidRecords(std::uint64_t offset, int knownRecords) const {
    constexpr int maxHops = 64;
    std::array<std::byte, headerSize> buffer{};
    for (int hop = 0; hop < maxHops && knownRecords > 0; ++hop) {
        ByteReader bytes(read(offset, buffer), m_order);
        if (bytes.left() < headerSize)
            return offset == std::min(m_range.end, m_range.input->sizeSoFar());
        const RecordHeader header = RecordHeader::read(bytes);
        if (isPlausible(header))
            --knownRecords;
        else if (header.size < headerSize || knownRecords > 1)
            return false;
        offset += header.size;
    }
    return knownRecords == 0;
}

void RecordFramer::skipDamage() {
    constexpr int convincingRun = 5;
    const std::uint64_t damage = m_offset;
    const BufferPool::Buffer buffer = m_pool->take();
    m_offset = m_searchFrom;
    for (bool isFound = false; !isFound;) {
        ByteReader bytes(read(m_offset, *buffer), m_order);
        if (bytes.left() < headerSize) {
            m_range.end = m_offset += bytes.left();
            break;
        }
        for (; bytes.left() >= headerSize && !isFound; bytes.skip(1, "damage")) {
            ByteReader candidate = bytes;
            isFound = m_offset != damage && isPlausible(RecordHeader::read(candidate)) &&
                      startsValidRecords(m_offset, convincingRun);
            m_offset += isFound ? 0 : 1;
        }
    }
    m_searchFrom = m_offset + 1;
    m_anomalies->count(Anomaly::DamagedRecords, 1, damage);
    m_anomalies->count(Anomaly::DamagedBytes, m_offset - std::min(m_offset, damage), damage);
}

Bytes RecordFramer::read(std::uint64_t offset, std::span<std::byte> buffer) const {
    const std::uint64_t left = m_range.end - std::min(offset, m_range.end);
    return buffer.first(m_range.input->readAt(offset, buffer.first(std::min(buffer.size(), left))));
}

}  // namespace ember
