// A thin wrapper of libtraceevent.
#pragma once

#include "core/model/trace_format.h"

#include <memory>

// NOLINTBEGIN(readability-identifier-naming): the library's names
struct tep_event;
struct tep_handle;
// NOLINTEND(readability-identifier-naming)

namespace ember {

// One parsed format. It is not thread-safe.
class TepEvent {
public:
    // A damaged `print fmt` can crash the library's parser. With Trial::InChild, a child process parses it first.
    enum class Trial : std::uint8_t { None, InChild };

    // Of `format`, only the system, the byte order and the size of a long are used.
    TepEvent(const TraceFormat& format, std::string_view text, Trial trial = Trial::None);

    tep_event* get() const { return m_event; }  // null if the text is not a valid format

private:
    std::unique_ptr<tep_handle, void (*)(tep_handle*)> m_handle;
    tep_event* m_event = nullptr;
};

}  // namespace ember
