#pragma once

#include "core/base/hash_map.h"
#include "core/base/ids.h"
#include "core/perfdata/event_attr.h"
#include "core/perfdata/record.h"

#include <deque>
#include <optional>

namespace ember {

// The sample_id fields that the kernel appends to every record except samples.
struct SampleIdTrailer {
    Pid pid = -1;
    Pid tid = -1;
    std::optional<Nanoseconds> time;  // 0 in the records that perf synthesizes
    std::optional<std::uint32_t> cpu;
};

// The events of a file, and which of them a record belongs to. Adding one keeps references to the others valid.
class EventList {
public:
    void add(EventAttr attr);
    void rename(EventId event, std::string_view name) { m_attrs[raw(event)].name = name; }
    void addId(EventId event, std::uint64_t id) { m_eventOfId[id] = event; }
    void setChainOrigin(EventId event, ChainOrigin origin) { m_attrs[raw(event)].chainOrigin = origin; }

    const std::deque<EventAttr>& all() const { return m_attrs; }
    const EventAttr& operator[](EventId event) const { return m_attrs[raw(event)]; }
    std::optional<EventId> withId(std::uint64_t id) const {
        if (const auto found = m_eventOfId.find(id); found != m_eventOfId.end())
            return found->second;
        return !m_attrs.empty() && (id == 0 || m_attrs.size() == 1) ? std::optional(EventId{}) : std::nullopt;
    }

    std::optional<EventId> ownerOfSample(const ByteReader& body) const {
        if (m_idOffset)
            return withId(body.ahead(*m_idOffset, "sample id").u64("sample id"));
        return m_attrs.empty() ? std::nullopt : std::optional(EventId{});
    }
    SampleIdTrailer trailerOf(const ByteReader& body) const;

private:
    std::deque<EventAttr> m_attrs;
    HashMap<std::uint64_t, EventId> m_eventOfId;
    std::optional<std::uint64_t> m_idOffset;  // in a sample, if its id is needed
};

}  // namespace ember
