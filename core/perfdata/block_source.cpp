#include "core/perfdata/block_source.h"

#include "core/perfdata/framing.h"

namespace ember {
namespace {

std::vector<RecordRange> rangesOf(std::span<Input> inputs, Metadata& metadata, Anomalies& anomalies) {
    std::vector<RecordRange> ranges{readFileHeader(inputs.front(), metadata, anomalies)};
    if (const std::uint64_t size = metadata.simpleperf.initialRecordsSize; size > 0) {
        const std::uint64_t offset = metadata.simpleperf.initialRecordsOffset;
        ranges.insert(ranges.begin(), {&inputs.front(), offset, offset + size});
    }
    for (Input& input : inputs.subspan(1))
        ranges.push_back({&input});
    return ranges;
}

}  // namespace

std::optional<RecordBlock> RecordStream::next() {
    for (; m_range < m_ranges.size(); ++m_range) {
        if (auto block = nextInRange())
            return block;
        if (m_ranges[m_range].input->endedEarly())
            m_anomalies.countAtLeast(Anomaly::Truncated, 1);
        m_inflater.reset();
        m_framer.reset();
    }
    return std::nullopt;
}

std::optional<RecordBlock> RecordStream::nextInRange() {
    if (!m_framer)
        m_framer = std::make_unique<RecordFramer>(m_ranges[m_range], m_order, m_pool, m_anomalies);
    if (!m_inflater) {
        std::optional<RecordBlock> block = m_framer->next();
        if (!block || std::ranges::count(block->records, RecordType::Compressed, &Record::type) == 0)
            return block;
        m_inflater = std::make_unique<RecordInflater>(*m_framer, std::move(*block), m_order, m_pool, m_anomalies);
    }
    return m_inflater->next();
}

double RecordStream::fractionDone() const {
    const double inRange = m_framer ? m_framer->fractionDone() : 0;
    return (static_cast<double>(m_range) + inRange) / static_cast<double>(m_ranges.size());
}

FileBlocks::FileBlocks(std::vector<Input> inputs)
    : m_inputs(std::move(inputs)),
      m_ranges(rangesOf(m_inputs, metadata, anomalies)),
      m_stream(m_ranges, metadata.order, m_pool, anomalies) {}

std::optional<RecordBlock> FileBlocks::next() {
    ++m_blocksGiven;
    std::optional<RecordBlock> block = m_stream.next();
    // Our recorder makes a file of its stream when it is done.
    if (!block && metadata.isOfOwnRecorder() && m_ranges.front().begin == pipeHeaderSize)
        anomalies.countAtLeast(Anomaly::Unfinished, 1);
    return block;
}

// Compressed records can only be read from the start.
bool FileBlocks::lookAhead(const Visit& visit) {
    Anomalies countedLater;
    RecordStream ahead(m_ranges, metadata.order, m_pool, countedLater);
    for (std::size_t index = 0; std::optional<RecordBlock> block = ahead.next(); ++index)
        visit(index < m_blocksGiven ? RecordBlock() : std::move(*block));
    return true;
}

void PipeBlocks::append(std::string_view bytes) {
    m_bytes = std::string(m_unread).append(bytes);
    m_unread = m_bytes;
    if (m_header.empty() && m_unread.size() >= pipeHeaderSize) {
        m_header = m_unread.substr(0, pipeHeaderSize);
        metadata.order = byteOrderOfPerfData(m_header);
        m_unread.remove_prefix(pipeHeaderSize);
    }
}

std::optional<RecordBlock> PipeBlocks::next() {
    std::size_t size = 0;
    for (Bytes rest = asBytes(m_unread); !m_header.empty() && size < blockSize && takeRecord(rest, metadata.order);)
        size = m_unread.size() - rest.size();
    if (size == 0)
        return std::nullopt;

    RecordBlock block{.shared = std::make_shared<const std::string>(m_unread.substr(0, size))};
    m_unread.remove_prefix(size);
    forEachRecord(asBytes(*block.shared), metadata.order, [&](const Record& record) {
        if (record.type == RecordType::Compressed || record.type == RecordType::Compressed2)
            throw Error(Tr::tr("The live view does not support compressed records. Remove perf’s -z option."));
        m_endsWithRound = record.type == RecordType::FinishedRound;
        m_hasRound |= m_endsWithRound;
        block.records.push_back(record);
    });
    m_onBlock(block.shared);
    return block;
}

}  // namespace ember
