#include "core/formats/import/line_reader.h"

namespace ember {

std::vector<std::string_view> contentLinesOf(Bytes start) {
    std::vector<std::string_view> lines;
    std::string_view text = asText(start);
    if (text.find('\0') != std::string_view::npos)
        return lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        const std::string_view line = bareLine(text.substr(0, text.find('\n')));
        if (!line.empty() && !isComment(line))
            lines.push_back(line);
        text.remove_prefix(end);
    }
    return lines;
}

std::optional<std::string_view> LineReader::next() {
    std::size_t end = m_buffer.find('\n', m_lineStart);
    while (end == std::string::npos) {
        const std::size_t searched = m_buffer.size() - m_lineStart;
        if (searched > maxLineSize || !readMore())
            break;
        end = m_buffer.find('\n', searched);
    }
    if (m_lineStart == m_buffer.size())
        return std::nullopt;

    ++m_lineNumber;
    const std::string_view line = std::string_view(m_buffer).substr(m_lineStart, end - m_lineStart);
    if (line.size() > maxLineSize) {
        throw Error(Tr::tr("line %1 exceeds the length limit of %2 MiB").arg(m_lineNumber).arg(maxLineSize >> 20U));
    }
    m_lineStart = std::min(m_lineStart + line.size() + 1, m_buffer.size());
    return line;
}

std::string LineReader::nextLines() {
    const std::optional<std::string_view> first = next();
    if (!first || lacksLineFeed())
        return {};
    const std::size_t end = m_buffer.rfind('\n') + 1;
    const std::string_view more = std::string_view(m_buffer).substr(m_lineStart, end - m_lineStart);
    m_lineNumber += std::ranges::count(more, '\n');
    m_lineStart = end;
    return {first->data(), first->size() + 1 + more.size()};
}

// Leaves the unfinished line at the front of the buffer.
bool LineReader::readMore() {
    constexpr std::size_t pieceSize = 1 << 18;
    m_progress->report(m_input->fractionAt(m_offset));
    m_buffer.erase(0, std::exchange(m_lineStart, 0));
    const std::size_t kept = m_buffer.size();
    m_buffer.resize(kept + pieceSize);
    const std::size_t count = m_input->readOnce(m_offset, std::as_writable_bytes(std::span(m_buffer).subspan(kept)));
    m_buffer.resize(kept + count);
    m_offset += count;
    return count > 0;
}

}  // namespace ember
