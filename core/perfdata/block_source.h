#pragma once

#include "core/perfdata/pause_marks.h"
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

// Where an `Ingest` gets its records: in blocks of whole records, in the order in which they were written.
class BlockSource {
public:
    using Visit = std::function<void(RecordBlock block)>;

    BlockSource() = default;
    virtual ~BlockSource() = default;
    Q_DISABLE_COPY_MOVE(BlockSource)

    // Nothing at the end, or while a live source has no more.
    virtual std::optional<RecordBlock> next() = 0;

    virtual bool isLive() const { return false; }
    // Whether a live source has delivered all that happened so far, so that no older record can follow.
    virtual bool isDrained() const { return false; }
    // Visits the blocks that `next` has yet to give. False if they cannot be read twice.
    virtual bool lookAhead(const Visit&) { return false; }
    virtual bool hasSeveralFiles() const { return false; }
    virtual double fractionDone() const { return 0; }
    // The pause marks that our recorder appended. Call it only at the end.
    virtual std::optional<std::vector<PauseMark>> pauseMarks() { return std::nullopt; }
    virtual Input* mainInput() { return nullptr; }  // for what else it appended; null for a live source

    Metadata metadata;  // from the header; the reader adds what the records say
    Anomalies anomalies;
};

// A perf.data that can be read at any offset.
class FileBlocks final : public BlockSource {
public:
    // Only the first input has a header. The others are the bare streams of `perf record --threads`.
    explicit FileBlocks(std::vector<Input> inputs);

    std::optional<RecordBlock> next() override;
    bool lookAhead(const Visit& visit) override;
    bool hasSeveralFiles() const override { return m_inputs.size() > 1; }
    double fractionDone() const override { return m_stream.fractionDone(); }
    std::optional<std::vector<PauseMark>> pauseMarks() override {
        return readPauseMarks(m_inputs.front(), metadata.order);
    }
    Input* mainInput() override { return &m_inputs.front(); }

private:
    std::vector<Input> m_inputs;
    std::vector<RecordRange> m_ranges;
    BufferPool m_pool;
    RecordStream m_stream;
    std::size_t m_blocksGiven = 0;
};

// perf's pipe format, in pieces of any size as they arrive.
class PipeBlocks final : public BlockSource {
public:
    // `onBlock` is given the bytes of each block.
    explicit PipeBlocks(std::function<void(const SharedBytes& bytes)> onBlock) : m_onBlock(std::move(onBlock)) {}

    void append(std::string_view bytes);
    void close() { m_isClosed = true; }
    const std::string& header() const { return m_header; }
    // Whether perf has described its events and delivered some of them.
    bool hasBegun() const { return m_hasRound; }

    std::optional<RecordBlock> next() override;
    bool isLive() const override { return true; }
    // perf sleeps only after a pass over its buffers that found nothing, which writes no round.
    bool isDrained() const override { return m_isClosed || (m_endsWithRound && m_unread.empty()); }

private:
    std::function<void(const SharedBytes&)> m_onBlock;
    std::string m_header;
    std::string m_bytes;
    std::string_view m_unread;  // the end of m_bytes
    bool m_hasRound = false;
    bool m_endsWithRound = false;
    bool m_isClosed = false;
};

}  // namespace ember
