#include "core/perfdata/framing.h"

#include "core/perfdata/record_framer.h"

namespace ember {

std::optional<Record> takeRecord(Bytes& bytes, std::endian order) {
    if (bytes.size() < RecordHeader::wireSize)
        return std::nullopt;
    ByteReader reader(bytes, order);
    RecordHeader header = RecordHeader::read(reader);
    if (header.size < RecordHeader::wireSize)
        header = {.size = RecordHeader::wireSize};
    if (header.size > bytes.size())
        return std::nullopt;
    Record record{header.type, header.misc, reader.take(header.size - RecordHeader::wireSize, "record")};
    if (record.type == RecordType::TracingData && record.body.size() >= 4) {
        const std::uint32_t size = ByteReader(record.body, order).u32("tracing data size");
        if (size > reader.left())
            return std::nullopt;
        record.body = reader.take(size, "tracing data");
    }
    bytes = reader.rest();
    return record;
}

std::optional<OutputState> examineOutput(const File& file, int enough) {
    if (file.sizeIfRegular() <= pipeHeaderSize)
        return std::nullopt;
    const Progress unused;
    Input input(File::open(file.link()), unused);  // with an offset of its own
    return examineOutput(input, enough);
}

std::optional<OutputState> examineOutput(Input& input, int enough) {
    Metadata metadata;
    Anomalies anomalies;
    RecordRange range;
    try {
        range = readFileHeader(input, metadata, anomalies);
    } catch (const Error&) {
        return std::nullopt;
    }
    OutputState state{.isFinished = anomalies.tally(Anomaly::Unfinished) == 0};
    BufferPool pool;
    RecordFramer framer(range, metadata.order, pool, anomalies);
    for (std::optional<RecordBlock> block; state.samples < enough && (block = framer.next());) {
        const auto countOf = [&](RecordType type) {
            return int(std::ranges::count(block->records, type, &Record::type));
        };
        for (const Record& record : block->records) {
            if (record.type == RecordType::Feature)
                metadata.readRecord(record, anomalies);
        }
        // Compressed records are not worth inflating: the loader will say if they hold no sample.
        state.samples = countOf(RecordType::Compressed) > 0
                            ? enough
                            : std::min(enough, state.samples + countOf(RecordType::Sample));
    }
    const auto [wallTime, clockTime] = metadata.clockReference.value_or(ClockReference());
    state.startTime = wallTime;
    state.startOnSamplesClock = clockTime;
    return state;
}

}  // namespace ember
