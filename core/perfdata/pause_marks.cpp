#include "core/perfdata/pause_marks.h"

#include "core/perfdata/framing.h"

#include <algorithm>

namespace ember {
namespace {

constexpr std::string_view pauseMagic = "EMBPAUSE";
constexpr std::size_t pauseMarkSize = RecordHeader::wireSize + 16 + pauseMagic.size();

void appendPauseMark(std::string& bytes, PauseMark pause, std::endian order) {
    appendHeader(bytes, order, RecordType::FinishedRound, pause.stopsAllRecords ? 1 : 0,
                 pauseMarkSize - RecordHeader::wireSize);
    appendInOrder(bytes, order, pause.from, pause.to);
    bytes += pauseMagic;
}

}  // namespace

// An empty mark comes first, and stops the reader, which scans backwards.
std::string encodePauseMarks(std::span<const PauseMark> pauses, std::endian order) {
    std::string bytes;
    appendPauseMark(bytes, {}, order);
    for (const PauseMark pause : pauses)
        appendPauseMark(bytes, pause, order);
    return bytes;
}

std::optional<std::vector<PauseMark>> readPauseMarks(Input& input, std::endian order) {
    input.bytesAt(Input::maxCopiedSize, 1);  // to learn the size of a pipe or an archive
    std::vector<PauseMark> pauses;
    for (std::uint64_t end = input.sizeSoFar(); end >= pauseMarkSize; end -= pauseMarkSize) {
        const std::vector<std::byte> bytes = input.bytesAt(end - pauseMarkSize, pauseMarkSize);
        if (bytes.size() < pauseMarkSize || !asText(bytes).ends_with(pauseMagic))
            break;
        ByteReader record(bytes, order);
        const RecordHeader header = RecordHeader::read(record);
        const PauseMark pause{record.u64("start of pause"), record.u64("end of pause"), header.misc != 0};
        if (pause == PauseMark()) {
            std::ranges::reverse(pauses);
            return pauses;
        }
        pauses.push_back(pause);
    }
    return std::nullopt;
}

}  // namespace ember
