#include "core/table/table_output.h"

#include "core/table/csv_writer.h"

namespace ember {

TableOutput& TableOutput::paragraph(const QString& text) {
    if (isText() && !text.isEmpty())
        m_bytes += (m_bytes.empty() ? "" : "\n") + text.toStdString() + (text.endsWith('\n') ? "" : "\n");
    return *this;
}

TableOutput& TableOutput::paragraph(const std::function<QString()>& makeText) {
    return isText() ? paragraph(makeText()) : *this;
}

TableOutput& TableOutput::member(std::string_view key, const Value& value) {
    if (m_format == TableFormat::Json)
        m_json.add(key, value);
    return *this;
}

TableOutput& TableOutput::member(std::string_view key, const std::function<DataTable()>& makeTable) {
    if (m_format == TableFormat::Json)
        m_json.add(key, makeTable());
    return *this;
}

TableOutput& TableOutput::data(std::string_view key, const std::function<DataTable()>& makeTable) {
    if (m_format == TableFormat::Csv && m_bytes.empty())
        m_bytes = toCsv(makeTable());
    return member(key, makeTable);
}

TableOutput& TableOutput::table(std::string_view key, const ColumnTable& table) {
    return paragraph([&] { return table.text(); }).data(key, [&] { return table.data(); });
}

}  // namespace ember
