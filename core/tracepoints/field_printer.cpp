#include "core/tracepoints/field_printer.h"

#include "core/model/field_choice.h"

extern "C" {
#include <event-parse.h>
}

#include <QByteArray>

namespace ember {
namespace {

std::string printByFormat(tep_handle* handle, Bytes payload) {
    // The zero padding terminates a string that has no NUL.
    thread_local std::vector<std::byte> buffer(PrintGuard::reach);
    std::ranges::copy(payload, buffer.begin());
    tep_record record{};
    record.data = buffer.data();
    record.size = int(payload.size());

    trace_seq output{};
    trace_seq_init(&output);
    tep_print_event(handle, &output, &record, "%s", TEP_PRINT_INFO);
    std::string text = output.state == TRACE_SEQ__GOOD ? std::string(output.buffer, output.len) : std::string();
    trace_seq_destroy(&output);
    std::fill_n(buffer.begin(), payload.size(), std::byte{});
    text.erase(text.find_last_not_of('\n') + 1);
    return text;
}

// What follows `name=`, if that stands in the text just once.
std::string_view wordAfter(std::string_view text, const std::string& name) {
    const std::string key = ' ' + name + '=';
    const std::size_t start = text.find(key);
    if (start == std::string_view::npos || start != text.rfind(key))
        return {};
    const std::string_view rest = text.substr(start + key.size());
    return rest.substr(0, rest.find_first_of(" ,"));
}

}  // namespace

FieldPrinter::FieldPrinter(const TraceFormat& format, const VariableNames& names)
    : m_format(&format),
      m_names(&names),
      m_event(format, format.text, TepEvent::Trial::InChild),
      m_guard(format, m_event.get()) {
    if (m_event.get())
        tep_set_function_resolver(m_event.get()->tep, nameFunction, this);
}

// libtraceevent wants the function's name and start, and adds the offset itself.
char* FieldPrinter::nameFunction(void* printer, unsigned long long* address, char** module) {
    FieldPrinter& self = *static_cast<FieldPrinter*>(printer);
    const auto found = self.m_names->find({kernelCodePid, ProcessAddress{*address}});
    if (found == self.m_names->end())
        return nullptr;
    const std::size_t plus = found->second.rfind('+');
    self.m_function = found->second.substr(0, plus);
    *address -= QByteArray::fromStdString(found->second.substr(plus + 1)).toULongLong(nullptr, 16);
    *module = nullptr;
    return self.m_function.data();
}

std::string FieldPrinter::print(Bytes payload) {
    if (m_guard.allows(payload))
        return printByFormat(m_event.get()->tep, payload);
    std::string text;
    for (const TraceField* field : ownFields(*m_format))
        text += (text.empty() ? "" : " ") + field->name + '=' + plainValue(*m_format, *field, payload);
    return text;
}

std::string FieldPrinter::label(const TraceField& field, Bytes payload) {
    if (field.shape == TraceField::Shape::Number && m_guard.allows(payload)) {
        const std::string text = ' ' + print(payload);
        // A printed number may be only a part of the field, as a device's major number is.
        if (const std::string_view word = wordAfter(text, field.name);
            word.starts_with("0x") || (!word.empty() && std::isalpha(std::uint8_t(word.front())) != 0) ||
            word.starts_with('_'))
            return std::string(word);
    }
    return plainValue(*m_format, field, payload);
}

std::vector<std::string> numbersIn(const TraceFormat& format, const TraceField& field, Bytes payload) {
    std::vector<std::string> numbers;
    while (const std::optional<std::uint64_t> number = format.numberOf(&field, payload, numbers.size()))
        numbers.push_back(field.isSigned ? std::to_string(std::int64_t(*number)) : std::to_string(*number));
    return numbers;
}

std::string plainValue(const TraceFormat& format, const TraceField& field, Bytes payload) {
    if (!format.holds(field, payload))
        return "?";
    if (field.shape == TraceField::Shape::Text)
        return std::string(format.textOf(&field, payload));
    const std::optional<std::uint64_t> first = format.numberOf(&field, payload);
    if (field.shape == TraceField::Shape::Number && !first)
        return "?";
    if (field.shape == TraceField::Shape::Number && !canWeigh(field))
        return "0x" + QByteArray::number(qulonglong{*first}, 16).toStdString();
    std::string text;
    for (const std::string& number : numbersIn(format, field, payload))
        text += (text.empty() ? "" : ",") + number;
    return field.shape == TraceField::Shape::Array ? '[' + text + ']' : text;
}

}  // namespace ember
