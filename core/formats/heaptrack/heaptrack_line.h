#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ember {

// A line of a heaptrack file: a letter, and then fields that each follow a space. Numbers are in hex.
class HeaptrackLine {
public:
    explicit HeaptrackLine(std::string_view text)
        : m_kind(text.size() == 1 || text[1] == ' ' ? text[0] : '?'), m_rest(text.substr(1)) {}

    char kind() const { return m_kind; }
    bool isAtEnd() const { return m_rest.empty(); }

    // Takes the next field, if it is a number below `limit`.
    std::optional<std::uint64_t> number(std::uint64_t limit = UINT64_MAX) {
        if (!m_rest.starts_with(' '))
            return std::nullopt;
        std::uint64_t value = 0;
        const auto [end, error] = std::from_chars(m_rest.begin() + 1, m_rest.end(), value, 16);
        if (error != std::errc() || value >= limit || (end != m_rest.end() && *end != ' '))
            return std::nullopt;
        m_rest = {end, m_rest.end()};
        return value;
    }

    // All remaining fields.
    std::string_view text() const { return m_rest.substr(m_rest.empty() ? 0 : 1); }

private:
    char m_kind;
    std::string_view m_rest;
};

}  // namespace ember
