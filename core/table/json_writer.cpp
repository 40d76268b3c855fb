#include "core/table/json_writer.h"

#include "core/table/mapped.h"
#include "core/table/plain_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace ember {
namespace {

struct ToJson {
    std::string operator()(std::monostate /*nothing*/) const { return "null"; }
    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(std::integral auto value) const { return std::to_string(value); }
    std::string operator()(double value) const {
        return QByteArray::number(value, 'g', QLocale::FloatingPointShortest).toStdString();
    }
    std::string operator()(const std::string& text) const {
        if (std::ranges::all_of(text,
                                [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; }))
            return '"' + text + '"';
        const QByteArray array = QJsonDocument(QJsonArray{QString::fromStdString(text)}).toJson(QJsonDocument::Compact);
        std::string json;
        for (const char32_t letter : QString::fromUtf8(array.mid(1, array.size() - 2)).toUcs4()) {
            const QString own = QString::fromUcs4(&letter, 1);
            const bool isControl = letter <= UINT16_MAX && printable(own) != own;  // could control a terminal
            json += (isControl ? QString::asprintf("\\u%04x", unsigned{letter}) : own).toStdString();
        }
        return json;
    }
    template <class Element>
    std::string operator()(const std::vector<Element>& elements) const {
        std::string array;
        for (const Element& element : elements)
            array += (array.empty() ? "" : ", ") + (*this)(element);
        return '[' + array + ']';
    }
};

}  // namespace

std::string toJson(const Value& value) {
    return std::visit(ToJson(), value);
}

JsonWriter& JsonWriter::add(std::string_view key, const Value& value) {
    beginMember(key);
    m_members += std::visit(ToJson(), value);
    return *this;
}

JsonWriter& JsonWriter::add(std::string_view key, const DataTable& table) {
    // Some hold an event's name, which may need escaping.
    const auto keys = mapped(table.keys, [](const std::string& name) { return ToJson()(name) + ": "; });
    beginMember(key);
    m_members += '[';
    for (const std::vector<Value>& row : table.rows) {
        m_members += &row == table.rows.data() ? "\n    {" : ",\n    {";
        for (std::size_t column = 0; column < row.size(); ++column)
            m_members += (column == 0 ? "" : ", ") + keys[column] + std::visit(ToJson(), row[column]);
        m_members += '}';
    }
    m_members += table.rows.empty() ? "]" : "\n  ]";
    return *this;
}

void JsonWriter::beginMember(std::string_view key) {
    m_members.append(m_members.empty() ? "\n  \"" : ",\n  \"").append(key).append("\": ");
}

}  // namespace ember
