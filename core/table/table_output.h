#pragma once

#include "core/table/column_table.h"
#include "core/table/json_writer.h"

namespace ember {

enum class TableFormat : std::uint8_t { Text, Json, Csv };

// A command's output. Parts are added in order, whatever the format, and only those that the format has are kept.
class TableOutput {
public:
    explicit TableOutput(TableFormat format) : m_format(format) {}

    bool isText() const { return m_format == TableFormat::Text; }

    // Only in text. An empty one is left out.
    TableOutput& paragraph(const QString& text);
    TableOutput& paragraph(const std::function<QString()>& makeText);  // for costly text
    // Only in JSON: a value, or a further table.
    TableOutput& member(std::string_view key, const Value& value);
    TableOutput& member(std::string_view key, const std::function<DataTable()>& makeTable);
    // The member `key` of JSON, and all of CSV, which holds the first such table.
    TableOutput& data(std::string_view key, const std::function<DataTable()>& makeTable);
    // The same, and a paragraph of text.
    TableOutput& table(std::string_view key, const ColumnTable& table);

    std::string bytes() const { return m_format == TableFormat::Json ? m_json.text() : m_bytes; }

private:
    TableFormat m_format;
    JsonWriter m_json;
    std::string m_bytes;  // of the other formats
};

}  // namespace ember
