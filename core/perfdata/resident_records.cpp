#include "core/perfdata/resident_records.h"

#include "core/perfdata/framing.h"
#include "core/perfdata/pause_marks.h"

namespace ember {
namespace {

// A body is its readings, their number and the magic, so that it can be found from its end.
constexpr std::string_view residentMagic = "EMBRESID";
constexpr std::size_t maxResidentSetsInRecord = 3000;
constexpr std::size_t residentSetSize = 20;
constexpr std::size_t residentTailSize = sizeof(std::uint64_t) + residentMagic.size();

constexpr std::size_t residentBodySize(std::size_t count) {
    return (((count * residentSetSize) + 7) / 8 * 8) + residentTailSize;
}
static_assert(RecordHeader::wireSize + residentBodySize(maxResidentSetsInRecord) <= UINT16_MAX);

}  // namespace

bool isResidentRecord(const Record& record) {
    return record.type == RecordType::FinishedRound && record.body.size() >= residentTailSize &&
           asText(record.body).ends_with(residentMagic);
}

std::vector<ResidentSet> readResidentRecord(const Record& record, std::endian order) {
    ByteReader body(record.body, order);
    std::vector<ResidentSet> sets;
    for (auto left = ByteReader(record.body.last(residentTailSize), order).u64("count"); left > 0; --left)
        sets.push_back({body.u64("time"), Pid(body.u32("pid")), body.u64("resident bytes")});
    return sets;
}

std::vector<std::string> encodeResidentBodies(std::span<const ResidentSet> sets, std::endian order) {
    std::vector<std::string> bodies;
    while (!sets.empty()) {
        const std::uint64_t count = std::min(sets.size(), maxResidentSetsInRecord);
        std::string& body = bodies.emplace_back();
        for (const ResidentSet& set : sets.first(count))
            appendInOrder(body, order, set.time, set.pid, set.bytes);
        body.resize(residentBodySize(count) - residentTailSize);
        appendInOrder(body, order, count);
        body += residentMagic;
        sets = sets.subspan(count);
    }
    return bodies;
}

std::string encodeResidentRecords(std::span<const ResidentSet> sets, std::endian order) {
    std::string records;
    for (const std::string& body : encodeResidentBodies(sets, order)) {
        appendHeader(records, order, RecordType::FinishedRound, 0, body.size());
        records += body;
    }
    return records;
}

std::vector<ResidentSet> readAppendedResidentSets(Input& input, std::endian order) {
    const std::optional<std::vector<PauseMark>> pauses = readPauseMarks(input, order);
    std::uint64_t end = input.sizeSoFar() - (pauses ? encodePauseMarks(*pauses, order).size() : 0);
    std::vector<ResidentSet> lastFirst;
    while (end >= residentTailSize) {
        const std::vector<std::byte> tail = input.bytesAt(end - residentTailSize, residentTailSize);
        if (tail.size() < residentTailSize || !asText(tail).ends_with(residentMagic))
            break;
        const std::uint64_t count = ByteReader(tail, order).u64("count");
        const std::size_t size = residentBodySize(count);
        if (count > maxResidentSetsInRecord || end < RecordHeader::wireSize + size)
            break;
        const std::vector<std::byte> body = input.bytesAt(end - size, size);
        const std::vector<ResidentSet> sets = readResidentRecord({RecordType::FinishedRound, 0, body}, order);
        lastFirst.insert(lastFirst.end(), sets.rbegin(), sets.rend());
        end -= RecordHeader::wireSize + size;
    }
    return {lastFirst.rbegin(), lastFirst.rend()};
}

}  // namespace ember
