#pragma once

#include "core/model/schedule.h"
#include "core/tracepoints/print_guard.h"
#include "core/tracepoints/tep.h"

#include <QtGlobal>

namespace ember {

// Writes out a tracepoint's fields. It refers to its arguments, and belongs to one thread at a time.
// Its texts are bytes from the input.
class FieldPrinter {
public:
    FieldPrinter(const TraceFormat& format, const VariableNames& names);
    ~FieldPrinter() = default;
    Q_DISABLE_COPY_MOVE(FieldPrinter)

    // As the format's `print fmt` says, which is how perf shows them. Where that cannot be followed, or the payload is
    // damaged, as `name=value` pairs.
    std::string print(Bytes payload);

    // One value, in the words that `print` has for it if there are any: `S` for a `prev_state` of 1.
    std::string label(const TraceField& field, Bytes payload);

private:
    static char* nameFunction(void* printer, unsigned long long* address, char** module);

    const TraceFormat* m_format;
    const VariableNames* m_names;
    TepEvent m_event;
    PrintGuard m_guard;
    std::string m_function;  // the latest that the library asked for
};

// The numbers in a field, in decimal: one, all of an array, or none if the payload lacks them.
std::vector<std::string> numbersIn(const TraceFormat& format, const TraceField& field, Bytes payload);

// `-1`, `0xffff8a30` for a pointer, `[1,2]`, a text as it is, and `?` for what the payload lacks.
std::string plainValue(const TraceFormat& format, const TraceField& field, Bytes payload);

}  // namespace ember
