#include "core/symbols/elf/function_ranges.h"

#include <ranges>

namespace ember {
namespace {

std::optional<AddressRange> searchIndex(const ElfSection& index, const ElfSection& frames, std::endian order,
                                        ElfAddress address) {
    // Version 1, with the 32-bit encodings that every linker chooses.
    constexpr std::string_view usualFormat = "\x01\x1b\x03\x3b";
    ByteReader header(index.bytes(), order);
    if (asText(header.take(usualFormat.size(), "format")) != usualFormat)
        return std::nullopt;
    header.skip(4, "address of .eh_frame");
    const std::uint32_t count = header.u32("entry count");
    const ByteReader entries = header.array(count, 8, "entries");
    const auto field = [&](std::uint64_t entry, std::uint64_t column) {
        return index.address + entries.ahead((8 * entry) + (4 * column), "entry").i32("entry");
    };

    const auto rows = std::views::iota(0U, count);
    const auto after = std::ranges::upper_bound(rows, raw(address), {}, [&](auto row) { return field(row, 0); });
    if (after == rows.begin())
        return std::nullopt;
    const std::uint64_t start = field(*std::ranges::prev(after), 0);
    const std::uint64_t description = field(*std::ranges::prev(after), 1);
    const std::uint32_t size =
        ByteReader(frames.bytes(), order).ahead(description - frames.address + 12, "description").u32("function size");
    return raw(address) - start < size ? std::optional(AddressRange{ElfAddress{start}, size}) : std::nullopt;
}

}  // namespace

std::optional<AddressRange> functionRangeOf(const ElfFile& file, ElfAddress address) {
    const ElfSection* index = file.section(".eh_frame_hdr");
    const ElfSection* frames = file.section(".eh_frame");
    try {
        return index && frames ? searchIndex(*index, *frames, file.order(), address) : std::nullopt;
    } catch (const ReadError&) {
        return std::nullopt;
    }
}

}  // namespace ember
