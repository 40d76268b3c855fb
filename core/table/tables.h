#pragma once

#include <QStringList>

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ember {

// A string is raw bytes from the input, which each writer escapes in its own way.
using Value = std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string,
                           std::vector<std::string>, std::vector<double>>;

template <class T>
Value toValue(const T& value) {
    if constexpr (requires { value.has_value(); })
        return value ? toValue(*value) : Value();
    else if constexpr (std::same_as<T, QString>)
        return value.toStdString();
    else if constexpr (std::convertible_to<T, std::string_view>)
        return std::string(value);
    else if constexpr (std::signed_integral<T>)
        return std::int64_t{value};
    else if constexpr (std::unsigned_integral<T> && !std::same_as<T, bool>)
        return std::uint64_t{value};
    else
        return value;
}

inline Value textOrNull(const std::string& text) {
    return text.empty() ? Value() : text;
}
inline Value textOrNull(const QString& text) {
    return textOrNull(text.toStdString());
}

// Machine-readable: exact values under keys that are never translated. Each row has a value for each key.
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

// Aligns columns of equal length for a terminal, where a Chinese character is two cells wide. A column of empty cells
// is omitted, and so is a heading of empty titles.
QString layOutColumns(std::vector<TextColumn> columns);

}  // namespace ember
