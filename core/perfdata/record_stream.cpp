#include "core/perfdata/record_stream.h"

namespace ember {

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

}  // namespace ember
