#include "core/python/code_lines.h"

namespace ember {
namespace {

// Six bits at a time, the lowest first. The lowest of all is the sign.
std::int64_t readSignedVarint(ByteReader& table) {
    constexpr unsigned goesOn = 64;
    std::uint64_t value = 0;
    for (unsigned shift = 0, byte = goesOn; (byte & goesOn) != 0 && shift < 36; shift += 6) {
        byte = table.u8("line step");
        value |= std::uint64_t{byte % goesOn} << shift;
    }
    return (value & 1U) != 0 ? -std::int64_t(value / 2) : std::int64_t(value / 2);
}

}  // namespace

CodeLines::CodeLines(int minor, Bytes table, std::int32_t firstLine) : m_rows{{INT64_MIN, firstLine}} {
    minor <= 10 ? readPairs(ByteReader(table), minor == 10) : readLocations(ByteReader(table));
}

// Each pair is a number of bytes and a step in lines. In 3.10 the step comes before those bytes, and earlier after
// them.
void CodeLines::readPairs(ByteReader table, bool isOf310) {
    constexpr std::int8_t noLine = -128;
    for (std::int64_t offset = 0; !table.atEnd();) {
        const std::uint8_t size = table.u8("size");
        const auto step = table.read<std::int8_t>("line step");
        add(isOf310 ? offset : offset + size, isOf310 && step == noLine ? 0 : step);
        offset += size;
    }
}

// Only an entry's first byte has the top bit set. It holds the entry's form, and its size in instructions.
void CodeLines::readLocations(ByteReader table) {
    constexpr unsigned firstOneLineForm = 10;
    constexpr unsigned withoutColumns = 13;
    constexpr unsigned longForm = 14;
    for (std::int64_t offset = 0; !table.atEnd();) {
        const unsigned head = table.u8("entry");
        if (head < 0x80)
            continue;
        const unsigned form = (head >> 3U) & 15U;
        if (form == withoutColumns || form == longForm)
            add(offset, readSignedVarint(table));
        else if (form >= firstOneLineForm && form < withoutColumns)
            add(offset, form - firstOneLineForm);
        offset += 2 * std::int64_t{(head & 7U) + 1};
    }
}

void CodeLines::add(std::int64_t start, std::int64_t lineStep) {
    if (lineStep != 0)
        m_rows.push_back({start, m_rows.back().line + lineStep});
}

// A module's first instruction is on line 0.
std::uint32_t CodeLines::at(std::int64_t offset) const {
    const std::int64_t line = std::prev(std::ranges::upper_bound(m_rows, offset, {}, &Row::start))->line;
    return std::uint32_t(std::clamp<std::int64_t>(line, 1, INT32_MAX));
}

}  // namespace ember
