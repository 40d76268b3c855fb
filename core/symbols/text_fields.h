// kallsyms and perf maps are both lines that start with hexadecimal numbers.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ember {

inline std::string_view takeLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

// Takes the number, with or without `0x`, and the blanks after it.
inline std::optional<std::uint64_t> takeHexField(std::string_view& line) {
    if (line.starts_with("0x"))
        line.remove_prefix(2);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(line.begin(), line.end(), value, 16);
    line = {end, line.end()};
    const std::size_t blanks = std::min(line.find_first_not_of(" \t"), line.size());
    line.remove_prefix(blanks);
    return error == std::errc() && blanks > 0 ? std::optional(value) : std::nullopt;
}

}  // namespace ember
