#pragma once

#include "core/model/trace_format.h"

// NOLINTBEGIN(readability-identifier-naming): the library's names
struct tep_event;
struct tep_print_arg;
// NOLINTEND(readability-identifier-naming)

namespace ember {

// libtraceevent trusts a payload: it divides by its fields, and reads as far as they say. This decides which payloads
// it can safely print from a buffer of `reach` bytes. It must not outlive the format.
class PrintGuard {
public:
    static constexpr std::size_t reach = std::size_t{10} << 16U;  // an offset, and 65,535 elements of 8 bytes

    PrintGuard(const TraceFormat& format, const tep_event* event);

    bool allows(Bytes payload) const;

private:
    void examine(const tep_print_arg& argument, std::vector<const tep_print_arg*>& parts);
    void requireShort(const tep_print_arg* length);
    void requireNonZero(const tep_print_arg* divisor);

    const TraceFormat* m_format;
    std::optional<std::uint64_t> m_id;  // nothing if no payload is safe
    std::vector<const TraceField*> m_lengths;
    std::vector<const TraceField*> m_divisors;
};

}  // namespace ember
