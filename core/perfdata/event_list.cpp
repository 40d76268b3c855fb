#include "core/perfdata/event_list.h"

namespace ember {
namespace {

using enum SampleField;

ByteReader lastWords(const ByteReader& body, std::uint64_t count) {
    body.ahead(8 * count, "record trailer");
    return body.ahead(body.left() - (8 * count), "record trailer");
}

}  // namespace

void EventList::add(EventAttr attr) {
    for (const std::uint64_t id : attr.ids)
        m_eventOfId[id] = EventId(m_attrs.size());
    m_attrs.push_back(std::move(attr));
    // perf ensures that all events have the id at the same position, so the first event's layout finds it.
    if (const BitSet<SampleField> fields = m_attrs.front().fields;
        m_attrs.size() > 1 && fields.countOf(Identifier, Id) > 0)
        m_idOffset = fields.has(Identifier) ? 0 : 8 * fields.countOf(Ip, Tid, Time, Address);
}

SampleIdTrailer EventList::trailerOf(const ByteReader& body) const {
    if (m_attrs.empty() || !m_attrs.front().flags.has(AttrFlag::SampleIdAll))
        return {};
    BitSet<SampleField> fields = m_attrs.front().fields;
    if (fields.has(Identifier))  // only then can the events' layouts differ
        fields = (*this)[withId(lastWords(body, 1).u64("record id")).value_or(EventId{})].fields;

    ByteReader reader = lastWords(body, fields.countOf(Tid, Time, Id, StreamId, CpuNumber, Identifier));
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
