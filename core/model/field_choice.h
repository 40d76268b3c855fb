// Events that are derived from a tracepoint's fields. Such an event's name is enough to derive it again:
// `kmem:kmalloc/weight=bytes_alloc,group=call_site/`.
#pragma once

#include "core/model/recording.h"

namespace ember {

struct FieldChoice {
    std::string tracepoint;  // the recorded event's name; empty for all that have the fields
    std::string weight;      // the field that gives a sample's weight; empty keeps the weight
    std::string group;       // the field whose value ends each stack, as the frame `node=-1`; may be empty

    static std::optional<FieldChoice> fromName(const std::string& name);
    static std::optional<FieldChoice> of(const Event& event);  // nothing for any other kind of event

    std::string eventName() const;  // the tracepoint's name if no field is chosen
    bool fits(const Event& event) const;
};

// A tracepoint's own fields, without the `common_` ones.
std::vector<const TraceField*> ownFields(const TraceFormat& format);
bool canWeigh(const TraceField& field);

// For an event that is derived from fields, the recorded one. Any other is its own source.
EventId recordedEventOf(const Recording& recording, EventId event);

// The pseudo pid under which Recording::variables() has the kernel symbols that fields point to: `kfree+0x1b`.
constexpr Pid kernelCodePid = -2;

}  // namespace ember
