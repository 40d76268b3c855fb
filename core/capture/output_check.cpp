#include "core/capture/output_check.h"

#include "core/base/file.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/record.h"

namespace ember {

std::optional<OutputState> examineOutput(const QString& path, int enough) {
    const std::optional<File> file = File::openIfRegular(toPath(path));
    std::array<std::byte, 56> start{};
    if (!file || file->readAt(0, start) < start.size())
        return std::nullopt;
    const std::endian order = asText(start).starts_with("PERF") ? std::endian::little : std::endian::big;
    const ByteReader header(start, order);
    const bool isStream = header.ahead(8, "header").u64("header size") == pipeHeaderSize;
    // A file's header gives where its records start, and how long they are; the latter is written last.
    std::uint64_t offset = isStream ? pipeHeaderSize : header.ahead(40, "header").u64("data offset");
    const std::uint64_t size = isStream ? 0 : header.ahead(48, "header").u64("data size");
    const std::uint64_t end = size > 0 ? offset + size : UINT64_MAX;

    OutputState state{.isFinished = isStream || size > 0};
    for (std::array<std::byte, 12> bytes{};
         offset < end && state.samples < enough && file->readAt(offset, bytes) == bytes.size();) {
        ByteReader reader(bytes, order);
        const RecordHeader record = RecordHeader::read(reader);
        if (record.size < RecordHeader::wireSize)
            break;
        // Compressed records are not worth inflating: the loader will say if they hold no sample.
        const bool isCompressed = record.type == RecordType::Compressed || record.type == RecordType::Compressed2;
        state.samples = isCompressed ? enough : state.samples + (record.type == RecordType::Sample ? 1 : 0);
        offset += record.size + (record.type == RecordType::TracingData ? reader.u32("tracing data size") : 0);
    }
    return state;
}

}  // namespace ember
