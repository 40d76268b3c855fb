#pragma once

#include "core/perfdata/record_inflater.h"

namespace ember {

// The records of one or more inputs, in file order and decompressed. Equal ranges always give equal blocks.
class RecordStream {
public:
    RecordStream(std::span<const RecordRange> ranges, std::endian order, BufferPool& pool, Anomalies& anomalies)
        : m_ranges(ranges), m_order(order), m_pool(pool), m_anomalies(anomalies) {}

    std::optional<RecordBlock> next();
    double fractionDone() const;

private:
    std::optional<RecordBlock> nextInRange();

    std::span<const RecordRange> m_ranges;
    std::size_t m_range = 0;
    std::endian m_order;
    BufferPool& m_pool;
    Anomalies& m_anomalies;
    std::unique_ptr<RecordFramer> m_framer;
    std::unique_ptr<RecordInflater> m_inflater;  // from the first compressed record on
};

}  // namespace ember
