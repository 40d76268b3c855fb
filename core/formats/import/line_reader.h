#pragma once

#include "core/base/input.h"

namespace ember {

// How much of an input's start tells its format.
constexpr std::size_t sniffedSize = 1 << 16;

inline std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

// Without blanks at its end, or a byte order mark. That may stand on any line, since files get concatenated.
inline std::string_view bareLine(std::string_view line) {
    line = withoutByteOrderMark(line);
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

inline bool isComment(std::string_view line) {
    return line == "#" || line.starts_with("# ");
}

// The bare lines that are neither blank nor comments, of an input's first bytes. None if those are not text.
std::vector<std::string_view> contentLinesOf(Bytes start);

// The lines of a text input, one at a time, in memory that does not grow with the input.
class LineReader {
public:
    static constexpr std::size_t maxLineSize = 16 << 20;

    // Reports to `progress`, and so can be cancelled.
    LineReader(Input& input, Progress& progress) : m_input(&input), m_progress(&progress) {}

    // Without its line feed, and valid until the next call. Nothing at the end. Throws an Error past the limit.
    std::optional<std::string_view> next();
    // Of the latest line, from 1.
    std::uint64_t lineNumber() const { return m_lineNumber; }
    bool lacksLineFeed() const { return m_lineStart > 0 && m_buffer[m_lineStart - 1] != '\n'; }

private:
    bool readMore();

    Input* m_input;
    Progress* m_progress;
    std::string m_buffer;
    std::size_t m_lineStart = 0;  // in m_buffer
    std::uint64_t m_offset = 0;   // in the input, of the end of m_buffer
    std::uint64_t m_lineNumber = 0;
};

}  // namespace ember
