#pragma once

#include "core/model/schedule.h"
#include "core/tracepoints/print_guard.h"
#include "core/tracepoints/tep.h"

#include <QtGlobal>

namespace ember {

// Formats a tracepoint's fields as unescaped text. It must not outlive its arguments, and is not thread-safe.
class FieldPrinter {
public:
    FieldPrinter(const TraceFormat& format, const VariableNames& names);
    ~FieldPrinter() = default;
    Q_DISABLE_COPY_MOVE(FieldPrinter)

    // Follows the `print fmt`, as perf does. If that is unsupported or the payload damaged, prints `name=value` pairs.
    std::string print(Bytes payload);

    // One value, in the symbolic form that `print` gives it, if any: `S` for a `prev_state` of 1.
    std::string label(const TraceField& field, Bytes payload);

private:
    static char* nameFunction(void* printer, unsigned long long* address, char** module);

    const TraceFormat* m_format;
    const VariableNames* m_names;
    TepEvent m_event;
    PrintGuard m_guard;
    std::string m_function;  // the last name that libtraceevent asked for
};

// The numbers in a field, in decimal: one, all of an array, or none if the payload lacks them.
std::vector<std::string> numbersIn(const TraceFormat& format, const TraceField& field, Bytes payload);

// `-1`, `0xffff8a30` for a pointer, `[1,2]`, a text as it is, and `?` for what the payload lacks.
std::string plainValue(const TraceFormat& format, const TraceField& field, Bytes payload);

}  // namespace ember
