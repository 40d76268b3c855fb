#include "core/capture/plan/output_check.h"

#include "core/perfdata/file_header.h"

namespace ember {
namespace {

// With the data that follows it. 0 if it is damaged, or `start` is too short to tell.
std::uint64_t extentOfRecord(Bytes start, std::endian order) {
    if (start.size() < RecordHeader::wireSize)
        return 0;
    ByteReader reader(start, order);
    const RecordHeader header = RecordHeader::read(reader);
    if (header.type == RecordType::TracingData)
        return reader.left() < 4 ? 0 : std::uint64_t{header.size} + reader.u32("tracing data size");
    return header.size < RecordHeader::wireSize ? 0 : header.size;
}

struct RecordArea {
    std::endian order = std::endian::little;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    bool isFinished = false;
};

std::optional<RecordArea> findRecords(const File& file) {
    std::array<std::byte, 56> start{};
    if (file.readAt(0, start) < start.size())
        return std::nullopt;
    const std::endian order = byteOrderOfPerfData(asText(start));
    const ByteReader header(start, order);
    const bool isStream = header.ahead(8, "header").u64("header size") == pipeHeaderSize;
    // A file's header gives where its records start, and how long they are; the latter is written last.
    const std::uint64_t offset = isStream ? pipeHeaderSize : header.ahead(40, "header").u64("data offset");
    const std::uint64_t size = isStream ? 0 : header.ahead(48, "header").u64("data size");
    const std::uint64_t rest = std::max(file.sizeIfRegular().value_or(0), offset) - offset;
    return RecordArea{order, offset, size > 0 ? std::min(size, rest) : rest, isStream || size > 0};
}

}  // namespace

std::endian byteOrderOfPerfData(std::string_view start) {
    return start.starts_with("PERF") ? std::endian::little : std::endian::big;
}

void forEachRecord(Bytes records, std::endian order, const std::function<void(const Record&)>& visit) {
    for (std::uint64_t size = 0;
         (size = extentOfRecord(records, order)) >= RecordHeader::wireSize && size <= records.size();
         records = records.subspan(size)) {
        ByteReader reader(records.first(size), order);
        const RecordHeader header = RecordHeader::read(reader);
        visit({header.type, header.misc, reader.rest()});
    }
}

std::optional<OutputState> examineOutput(const File& file, int enough) {
    const std::optional<RecordArea> area = findRecords(file);
    if (!area)
        return std::nullopt;
    OutputState state{.isFinished = area->isFinished};
    std::array<std::byte, 12> start{};
    for (std::uint64_t at = 0, size = 1; size > 0 && at < area->size && state.samples < enough; at += size) {
        size = extentOfRecord(Bytes(start).first(file.readAt(area->offset + at, start)), area->order);
        const RecordType type{size > 0 ? ByteReader(start, area->order).u32("record type") : 0};
        // Compressed records are not worth inflating: the loader will say if they hold no sample.
        const bool isCompressed = type == RecordType::Compressed || type == RecordType::Compressed2;
        state.samples = isCompressed ? enough : state.samples + (type == RecordType::Sample ? 1 : 0);
    }
    return state;
}

}  // namespace ember
