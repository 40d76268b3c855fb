// Events that are derived from a tracepoint's fields. The name of one says all that it takes to derive it again:
// `kmem:kmalloc/weight=bytes_alloc,group=call_site/`.
#pragma once

#include "core/model/recording.h"

namespace ember {

struct FieldChoice {
    std::string tracepoint;  // the recorded event's name; empty stands for each that has the fields
    std::string weight;      // the field whose value a sample weighs; if empty, it keeps its weight
    std::string group;       // the field whose value ends each stack, as the frame `node=-1`; may be empty

    static std::optional<FieldChoice> fromName(const std::string& name);
    static std::optional<FieldChoice> of(const Event& event);  // nothing for any other kind of event

    std::string eventName() const;  // without a field, the tracepoint's
    bool fits(const Event& event) const;
};

// A tracepoint's own fields, without those that all have.
std::vector<const TraceField*> ownFields(const TraceFormat& format);
bool canWeigh(const TraceField& field);

// For an event that is derived from fields, the recorded one. Any other is its own source.
EventId recordedEventOf(const Recording& recording, EventId event);

// The "process" under which Recording::variables() names the kernel's code that fields point to: `kfree+0x1b`.
constexpr Pid kernelCodePid = -2;

}  // namespace ember
