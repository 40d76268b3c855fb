#pragma once

#include "core/base/input.h"

namespace ember {

// The number of leading bytes from which an input's format is detected.
constexpr std::size_t sniffedSize = 1 << 16;

inline std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    return text.substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
}

// Strips trailing blanks and a byte order mark, which can be on any line of concatenated files.
inline std::string_view bareLine(std::string_view line) {
    line = withoutByteOrderMark(line);
    while (line.ends_with(' ') || line.ends_with('\t') || line.ends_with('\r'))
        line.remove_suffix(1);
    return line;
}

inline bool isComment(std::string_view line) {
    return line == "#" || line.starts_with("# ");
}

// The lines in an input's first bytes, stripped, without blank lines and comments. Empty if the bytes are not text.
std::vector<std::string_view> contentLinesOf(Bytes start);

// The lines of a text input, one at a time, in memory that does not grow with the input.
class LineReader {
public:
    static constexpr std::size_t maxLineSize = 16 << 20;

    // Reports to `progress`, and so can be cancelled. The input cannot be read again afterwards.
    LineReader(Input& input, Progress& progress) : m_input(&input), m_progress(&progress) {}

    // The next line without its line feed, valid until the next call; nothing at the end. Throws if it is too long.
    std::optional<std::string_view> next();
    // As many whole lines as are at hand, with their line feeds. Empty at the end; a last line without one is left out.
    std::string nextLines();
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
