#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
        constexpr std::size_t maxDigits = 16;
        std::uint64_t value = 0;
        std::size_t end = 1;
        int digits = 0;  // negative after any other character
        for (; end < m_rest.size() && m_rest[end] != ' '; ++end) {
            const int digit = valueOfDigit.at(std::uint8_t(m_rest[end]));
            digits |= digit;
            value = (value << 4U) | unsigned(digit);
        }
        if (end == 1 || end > maxDigits + 1 || digits < 0 || value >= limit)
            return std::nullopt;
        m_rest.remove_prefix(end);
        return value;
    }

    // All remaining fields.
    std::string_view text() const { return m_rest.substr(m_rest.empty() ? 0 : 1); }

private:
    // A file is mostly numbers, which `from_chars` reads much more slowly.
    static constexpr std::array<std::int16_t, 256> valueOfDigit = [] {
        std::array<std::int16_t, 256> values{};
        values.fill(-1);
        for (std::int16_t value = 0; const char digit : std::string_view("0123456789abcdef"))
            values.at(digit) = value++;
        return values;
    }();

    char m_kind;
    std::string_view m_rest;
};

// Some lines of a file. Most are calls, `+ KIND` or `- KIND`, which are parsed at once and on any thread.
class HeaptrackBlock {
public:
    struct Line {
        static constexpr std::uint32_t noCall = UINT32_MAX;

        std::uint32_t end = 0;
        std::uint32_t blockKind = noCall;
    };

    explicit HeaptrackBlock(std::string text) : m_text(std::move(text)) {
        constexpr std::size_t shortestCall = 4;
        m_lines.reserve(m_text.size() / shortestCall);
        for (std::size_t start = 0; start < m_text.size(); start = m_lines.back().end + 1) {
            const std::size_t end = m_text.find('\n', start);
            Line& line = m_lines.emplace_back(Line{std::uint32_t(end)});
            if (m_text[start] == '+' || m_text[start] == '-') {
                HeaptrackLine call(std::string_view(m_text).substr(start, end - start));
                line.blockKind = call.kind() == '?' ? Line::noCall : call.number(Line::noCall).value_or(Line::noCall);
            }
        }
    }

    // `visit` takes a line's text and its `blockKind`.
    void forEachLine(auto visit) const {
        for (std::size_t start = 0; const Line line : m_lines) {
            visit(std::string_view(&m_text[start], line.end - start), line.blockKind);
            start = line.end + 1;
        }
    }

private:
    std::string m_text;
    std::vector<Line> m_lines;
};

}  // namespace ember
