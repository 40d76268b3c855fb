#include "core/tracepoints/print_guard.h"

extern "C" {
#include <event-parse.h>
}

#include <QRegularExpression>

#include <algorithm>

// NOLINTBEGIN(cppcoreguidelines-pro-type-union-access): the library's tree is a tagged union
namespace ember {
namespace {

bool is(const tep_print_arg* argument, tep_print_arg_type type) {
    return argument && argument->type == type;
}

bool isOperator(const tep_print_arg* argument, std::string_view sign) {
    return is(argument, TEP_PRINT_OP) && argument->op.op && argument->op.op == sign;
}

std::optional<std::uint64_t> constantOf(const tep_print_arg* argument) {
    if (!is(argument, TEP_PRINT_ATOM) || !argument->atom.atom)
        return std::nullopt;
    return std::strtoull(argument->atom.atom, nullptr, 0);
}

// As in `%*d`, where a field could ask for gigabytes of blanks.
bool takesWidthFromArgument(const char* format) {
    static const QRegularExpression width(R"(%[-+#0 ]*(\*[^p]|\d*\.\*[^s]))");
    return QString::fromUtf8(format).contains(width);
}

}  // namespace

PrintGuard::PrintGuard(const TraceFormat& format, const tep_event* event) : m_format(&format) {
    // A `bprint` payload is laid out by a format string that it only points to.
    if (!event || !event->print_fmt.format || (event->flags & TEP_EVENT_FL_FAILED) != 0 || format.system == "ftrace" ||
        takesWidthFromArgument(event->print_fmt.format))
        return;
    m_id = event->id;
    std::vector<const tep_print_arg*> parts;
    for (const tep_print_arg* argument = event->print_fmt.args; argument; argument = argument->next)
        parts.push_back(argument);
    while (!parts.empty()) {
        const tep_print_arg* part = parts.back();
        parts.pop_back();
        if (part)
            examine(*part, parts);
    }
}

void PrintGuard::examine(const tep_print_arg& argument, std::vector<const tep_print_arg*>& parts) {
    switch (argument.type) {
    case TEP_PRINT_FIELD:
        if (!argument.field.name || !m_format->field(argument.field.name))
            m_id.reset();
        break;
    case TEP_PRINT_FLAGS:
        parts.push_back(argument.flags.field);
        break;
    case TEP_PRINT_SYMBOL:
        parts.push_back(argument.symbol.field);
        break;
    case TEP_PRINT_TYPE:
        parts.push_back(argument.typecast.item);
        break;
    case TEP_PRINT_HEX:
    case TEP_PRINT_HEX_STR:
        requireShort(argument.hex.size);
        parts.insert(parts.end(), {argument.hex.field, argument.hex.size});
        break;
    case TEP_PRINT_INT_ARRAY:
        requireShort(argument.int_array.count);
        parts.insert(parts.end(), {argument.int_array.field, argument.int_array.count, argument.int_array.el_size});
        break;
    case TEP_PRINT_OP:
        if (isOperator(&argument, "/") || isOperator(&argument, "%"))
            requireNonZero(argument.op.right);
        else if (isOperator(&argument, "["))
            requireShort(argument.op.right);
        parts.insert(parts.end(), {argument.op.left, argument.op.right});
        break;
    default:
        break;
    }
}

void PrintGuard::requireShort(const tep_print_arg* length) {
    if (isOperator(length, "/"))
        length = length->op.left;
    if (is(length, TEP_PRINT_FIELD) && length->field.name)
        m_lengths.push_back(m_format->field(length->field.name));
    else if (!is(length, TEP_PRINT_DYNAMIC_ARRAY_LEN) && constantOf(length).value_or(UINT64_MAX) > UINT16_MAX)
        m_id.reset();
}

void PrintGuard::requireNonZero(const tep_print_arg* divisor) {
    if (is(divisor, TEP_PRINT_FIELD) && divisor->field.name)
        m_divisors.push_back(m_format->field(divisor->field.name));
    else if (constantOf(divisor).value_or(0) == 0)
        m_id.reset();
}

bool PrintGuard::allows(Bytes payload) const {
    const auto valueOf = [&](const TraceField* field) { return m_format->numberOf(field, payload); };
    const auto isWhole = [&](const TraceField& field) { return m_format->holds(field, payload); };
    const auto isShort = [&](const TraceField* field) { return valueOf(field).value_or(UINT64_MAX) <= payload.size(); };
    const auto isNonZero = [&](const TraceField* field) { return valueOf(field).value_or(0) != 0; };
    return m_id && valueOf(m_format->field("common_type")) == m_id && std::ranges::all_of(m_format->fields, isWhole) &&
           std::ranges::all_of(m_lengths, isShort) && std::ranges::all_of(m_divisors, isNonZero);
}

}  // namespace ember
// NOLINTEND(cppcoreguidelines-pro-type-union-access)
