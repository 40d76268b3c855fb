#pragma once

#include <QStringList>

#include <string>
#include <variant>
#include <vector>

namespace ember {

// A text is bytes from the input, which each writer makes safe in its own way.
using Value =
    std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, std::vector<std::string>>;

inline Value textOrNull(const std::string& text) {
    return text.empty() ? Value() : text;
}
inline Value textOrNull(const QString& text) {
    return textOrNull(text.toStdString());
}

// For programs: exact values under keys that are never translated. Each row has a value for each key.
struct DataTable {
    std::vector<std::string> keys;
    std::vector<std::vector<Value>> rows;
};

enum class Alignment : std::uint8_t { Left, Right };

struct TextColumn {
    QString title;
    Alignment alignment = Alignment::Left;
    QStringList cells;
};

// For people: columns of equally many cells, lined up for a terminal, where a Chinese character is two cells wide.
// A column of empty cells is left out, and so is a heading of empty titles.
QString layOutColumns(std::vector<TextColumn> columns);

}  // namespace ember
