#include "core/perfdata/heap_records.h"

#include <protozero/buffer_string.hpp>
#include <protozero/varint.hpp>

namespace ember {
namespace {

constexpr std::string_view heapTickMagic = "EMBHTICK";
constexpr std::string_view heapNoteMagic = "EMBHNOTE";

// The numbers of a change, after its owner and size class, in the order in which they are stored.
auto numbersOf(auto& change) {
    return std::array{&change.allocated.weight,  &change.allocated.samples, &change.allocations,
                      &change.freed.weight,      &change.freed.samples,     &change.temporary.weight,
                      &change.temporary.samples, &change.leaked.weight,     &change.leaked.samples};
}

void addVarints(std::string& body, std::initializer_list<std::uint64_t> numbers) {
    for (const std::uint64_t number : numbers)
        protozero::add_varint_to_buffer(&body, number);
}

std::string paddedToWords(std::string body) {
    body.resize((body.size() + 7) / 8 * 8);
    return body;
}

class VarintReader {
public:
    explicit VarintReader(std::string_view text) : m_next(text.data()), m_end(text.data() + text.size()) {}

    std::uint64_t take(std::uint64_t most = UINT64_MAX, std::uint64_t least = 0) {
        try {
            if (const std::uint64_t number = protozero::decode_varint(&m_next, m_end);
                number >= least && number <= most)
                return number;
        } catch (const protozero::exception&) {  // NOLINT(bugprone-empty-catch): the same error follows
        }
        throw ReadError(Tr::tr("invalid record of the heap"));
    }

private:
    const char* m_next;
    const char* m_end;
};

constexpr std::size_t changesInRecord = 512;  // at up to 96 bytes each

}  // namespace

std::vector<std::string> encodeHeapTick(const HeapTick& tick) {
    std::vector<std::string> bodies;
    for (std::span rest(tick.changes); !rest.empty();) {
        const std::size_t count = std::min(rest.size(), changesInRecord);
        std::string body(heapTickMagic);
        addVarints(body, {raw(tick.kind), tick.time, count});
        for (const HeapChange& change : std::exchange(rest, rest.subspan(count)).first(count)) {
            addVarints(body, {raw(change.cell.owner), change.cell.sizeClass});
            for (const std::uint64_t* number : numbersOf(change))
                addVarints(body, {*number});
        }
        bodies.push_back(paddedToWords(std::move(body)));
    }
    return bodies;
}

std::string encodeHeapNote(const HeapNote& note) {
    std::string body(heapNoteMagic);
    addVarints(body, {note.interval, note.lost, note.unfollowed});
    return paddedToWords(std::move(body));
}

bool HeapLog::takes(const Record& record) {
    const std::string_view body = asText(record.body);
    return record.type == RecordType::FinishedRound &&
           (body.starts_with(heapTickMagic) || body.starts_with(heapNoteMagic));
}

void HeapLog::read(const Record& record, Anomalies& anomalies) {
    const std::string_view body = asText(record.body);
    VarintReader numbers(body.substr(heapTickMagic.size()));
    if (body.starts_with(heapNoteMagic)) {
        interval = numbers.take();
        anomalies.count(Anomaly::LostAllocations, numbers.take());
        anomalies.count(Anomaly::UnfollowedHeaps, numbers.take());
        return;
    }
    const auto kind = MemoryKind(numbers.take(raw(MemoryKind::Mapped)));
    Nanoseconds& latest = m_latest.at(raw(kind));
    HeapTick tick{numbers.take(latestTime, latest), kind, std::vector<HeapChange>(numbers.take(changesInRecord))};
    for (HeapChange& change : tick.changes) {
        change.cell = {HeapOwnerId(numbers.take(UINT32_MAX)), std::uint8_t(numbers.take(63))};
        for (std::uint64_t* number : numbersOf(change))
            *number = numbers.take();
    }
    latest = tick.time;
    if (!ticks.empty() && ticks.back().kind == kind && ticks.back().time == tick.time)
        ticks.back().changes.insert(ticks.back().changes.end(), tick.changes.begin(), tick.changes.end());
    else
        ticks.push_back(std::move(tick));
}

}  // namespace ember
