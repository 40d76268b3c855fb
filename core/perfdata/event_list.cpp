#include "core/perfdata/event_list.h"

namespace ember {
namespace {

using enum SampleField;

ByteReader stderrTail(const ByteReader& body, std::uint64_t count) {
    body.ahead(8 * count, "record trailer");
    return body.ahead(body.left() - (8 * count), "record trailer");
}

}  // namespace

void EventList::add(EventAttr attr) {
    for (const std::uint64_t id : attr.ids)
        m_eventOfId[id] = EventId(m_attrs.size());
    m_attrs.push_back(std::move(attr));
}

std::optional<EventId> EventList::withId(std::uint64_t id) const {
    if (const auto found = m_eventOfId.find(id); found != m_eventOfId.end())
        return found->second;
    if (m_attrs.size() == 1 || (id == 0 && !m_attrs.empty()))
        return EventId{};
    return std::nullopt;
}

// perf ensures that all events have the id at the same position, so the first event's layout finds it.
std::optional<EventId> EventList::ownerOfSample(const ByteReader& body) const {
    if (m_attrs.empty())
        return std::nullopt;
    const BitSet<SampleField> fields = m_attrs.front().fields;
    if (m_attrs.size() == 1 || fields.countOf(Identifier, Id) == 0)
        return EventId{};
    const std::uint64_t wordsBefore = fields.has(Identifier) ? 0 : fields.countOf(Ip, Tid, Time, Address);
    return withId(body.ahead(8 * wordsBefore, "sample id").u64("sample id"));
}

SampleIdTrailer EventList::trailerOf(const ByteReader& body) const {
    if (m_attrs.empty() || !m_attrs.front().flags.has(AttrFlag::SampleIdAll))
        return {};
    BitSet<SampleField> fields = m_attrs.front().fields;
    if (fields.has(Identifier))  // only then can the events' layouts differ
        fields = (*this)[withId(stderrTail(body, 1).u64("record id")).value_or(EventId{})].fields;

    ByteReader reader = stderrTail(body, fields.countOf(Tid, Time, Id, StreamId, CpuNumber, Identifier));
    SampleIdTrailer trailer;
    if (fields.has(Tid)) {
        trailer.pid = reader.i32("pid");
        trailer.tid = reader.i32("tid");
    }
    if (fields.has(Time))
        trailer.time = reader.u64("time");
    reader.skip(8 * fields.countOf(Id, StreamId), "ids");
    if (fields.has(CpuNumber))
        trailer.cpu = reader.u32("cpu");
    return trailer;
}

}  // namespace ember
