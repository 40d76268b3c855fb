#pragma once

#include "core/perfdata/record.h"

namespace ember {

// For records that are added to a file of another machine. Each integer takes the size of its type.
void appendInOrder(std::string& bytes, std::endian order, std::integral auto... values) {
    const auto append = [&](std::uint64_t value, std::size_t size) {
        for (std::size_t index = 0; index < size; ++index)
            bytes += static_cast<char>(value >> (8 * (order == std::endian::little ? index : size - 1 - index)));
    };
    (append(std::uint64_t(values), sizeof values), ...);
}

inline void appendHeader(std::string& bytes, std::endian order, RecordType type, std::uint16_t misc,
                         std::size_t bodySize) {
    appendInOrder(bytes, order, raw(type), misc, std::uint16_t(RecordHeader::wireSize + bodySize));
}

}  // namespace ember
