#include "core/table/csv_writer.h"

#include "core/table/json_writer.h"
#include "core/table/plain_text.h"

#include <QLocale>
#include <QRegularExpression>

namespace ember {
namespace {

struct ToCsv {
    std::string operator()(std::monostate /*nothing*/) const { return {}; }
    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(std::integral auto value) const { return std::to_string(value); }
    std::string operator()(double value) const {
        return QByteArray::number(value, 'f', QLocale::FloatingPointShortest).toStdString();
    }
    std::string operator()(const std::string& bytes) const {
        static const QRegularExpression formula(R"(^\s*[-+=@])");
        static const QRegularExpression needsQuotes("[\",;]");  // in many locales, a semicolon ends a cell too
        QString text = printable(bytes);
        if (text.contains(formula))
            text.prepend('\'');
        if (text.contains(needsQuotes))
            text = '"' + text.replace('"', "\"\"") + '"';
        return text.toStdString();
    }
    std::string operator()(const std::vector<std::string>& texts) const {
        std::string words;
        for (const std::string& text : texts)
            words += (words.empty() ? "" : " ") + text;
        return (*this)(words);
    }
    std::string operator()(const std::vector<double>& numbers) const { return (*this)(toJson(numbers)); }
};

void appendRow(std::string& csv, const std::vector<Value>& row) {
    for (const Value& value : row)
        csv += std::visit(ToCsv(), value) + (&value == &row.back() ? '\n' : ',');
}

}  // namespace

std::string toCsvCell(const Value& value) {
    return std::visit(ToCsv(), value);
}

std::string toCsv(const DataTable& table) {
    std::string csv;
    appendRow(csv, {table.keys.begin(), table.keys.end()});
    for (const std::vector<Value>& row : table.rows)
        appendRow(csv, row);
    return csv;
}

}  // namespace ember
