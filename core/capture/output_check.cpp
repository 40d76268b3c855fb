#include "core/capture/output_check.h"

#include "core/base/file.h"

#include <linux/perf_event.h>

#include <array>

namespace ember {
namespace {

constexpr std::uint64_t dataSectionField = 40;  // in the file's header: an offset, then a size that is written last
constexpr std::uint32_t compressedRecord = 81;
constexpr std::uint32_t alignedCompressedRecord = 83;

template <class Value>
bool readValue(const File& file, std::uint64_t offset, Value& value) {
    return file.readAt(offset, std::as_writable_bytes(std::span(&value, 1))) == sizeof value;
}

}  // namespace

std::optional<int> countRecordedSamples(const QString& path, int enough) {
    const std::optional<File> file = File::openIfRegular(toPath(path));
    std::array<std::uint64_t, 2> section{};
    if (!file || !readValue(*file, dataSectionField, section) || section[1] == 0)
        return std::nullopt;

    const auto [start, size] = section;
    int samples = 0;
    perf_event_header record{};
    for (std::uint64_t offset = 0; offset < size && samples < enough; offset += record.size) {
        if (!readValue(*file, start + offset, record) || record.size < sizeof record)
            break;
        if (record.type == compressedRecord || record.type == alignedCompressedRecord)
            return enough;  // not worth inflating: the loader will say if there are none
        samples += record.type == PERF_RECORD_SAMPLE;
    }
    return samples;
}

}  // namespace ember
