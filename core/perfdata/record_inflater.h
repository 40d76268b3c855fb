#pragma once

#include "core/base/decompressor.h"
#include "core/perfdata/record_framer.h"

namespace ember {

// Replaces the compressed records of `perf record -z` with those inside them. All their bodies form one
// zstd stream, which is never closed, and the records inside straddle the bodies.
class RecordInflater {
public:
    // Continues from `first`, the block that `framer` returned last.
    RecordInflater(RecordFramer& framer, RecordBlock first, std::endian order, BufferPool& pool, Anomalies& anomalies)
        : m_framer(framer), m_outer(std::move(first)), m_order(order), m_pool(pool), m_anomalies(anomalies) {}

    std::optional<RecordBlock> next();

private:
    const Record* nextOuterRecord();
    void frameRecords(Bytes& inflated, std::vector<Record>& records);

    RecordFramer& m_framer;
    std::optional<RecordBlock> m_outer;
    std::size_t m_nextOuter = 0;
    std::endian m_order;
    BufferPool& m_pool;
    Anomalies& m_anomalies;

    std::unique_ptr<Decompressor> m_zstd = Decompressor::zstd();  // null after damage, from which it cannot recover
    Bytes m_packed;                                               // what is left of the current outer record
    Anomalies::Offset m_packedOffset;                             // of that record
    bool m_mayHoldOutput = false;
    std::vector<std::byte> m_partialRecord;
};

}  // namespace ember
