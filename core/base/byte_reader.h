#pragma once

#include "core/base/error.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace ember {

using Bytes = std::span<const std::byte>;

inline std::string_view asText(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline Bytes asBytes(std::string_view text) {
    return std::as_bytes(std::span(text));
}

std::string toHex(Bytes bytes);

// The input ends inside a field.
class ReadError : public Error {
public:
    using Error::Error;
};

// Reads fields from untrusted bytes, in either byte order and at any alignment.
// Every read passes the one check in `take`, whose error says what was wanted, and where.
// Inlining is forced, since GCC spends its budget for a large unit before it reaches the loops over samples.
class ByteReader {
public:
    ByteReader() = default;
    explicit ByteReader(Bytes bytes, std::endian order = std::endian::native) : m_bytes(bytes), m_order(order) {}

    [[gnu::always_inline]] Bytes take(std::uint64_t count, const char* field) {
        if (count > left()) [[unlikely]]  // not offset + count: a damaged count could wrap the sum
            throwOverrun(field, m_offset, count, left());
        const Bytes taken = m_bytes.subspan(m_offset, count);
        m_offset += count;
        return taken;
    }

    template <std::integral Integer>
    [[gnu::always_inline]] Integer read(const char* field) {
        std::array<std::byte, sizeof(Integer)> bytes{};
        std::memcpy(bytes.data(), take(bytes.size(), field).data(), bytes.size());
        const auto value = std::bit_cast<Integer>(bytes);
        return m_order == std::endian::native ? value : swapped(value);
    }
    std::uint8_t u8(const char* field) { return read<std::uint8_t>(field); }
    std::uint16_t u16(const char* field) { return read<std::uint16_t>(field); }
    [[gnu::always_inline]] std::uint32_t u32(const char* field) { return read<std::uint32_t>(field); }
    [[gnu::always_inline]] std::int32_t i32(const char* field) { return read<std::int32_t>(field); }
    [[gnu::always_inline]] std::uint64_t u64(const char* field) { return read<std::uint64_t>(field); }

    [[gnu::always_inline]] void skip(std::uint64_t count, const char* field) { take(count, field); }

    // A reader of the next `count` bytes, or of the next `count` items of `itemSize` bytes.
    [[gnu::always_inline]] ByteReader part(std::uint64_t count, const char* field) {
        return ByteReader(take(count, field), m_order);
    }
    [[gnu::always_inline]] ByteReader array(std::uint64_t count, std::uint64_t itemSize, const char* field) {
        std::uint64_t size = 0;
        return part(__builtin_mul_overflow(count, itemSize, &size) ? UINT64_MAX : size, field);
    }

    // A reader that starts `offset` bytes ahead. This reader does not advance.
    [[gnu::always_inline]] ByteReader ahead(std::uint64_t offset, const char* field) const {
        ByteReader copy = *this;
        copy.skip(offset, field);
        return copy;
    }

    // Takes `count` bytes, and gives those before the first NUL.
    std::string_view text(std::uint64_t count, const char* field) {
        const std::string_view padded = asText(take(count, field));
        return padded.substr(0, padded.find('\0'));
    }
    // Takes a text and the NUL that ends it.
    std::string_view terminatedText(const char* field) {
        return text(std::min(asText(rest()).find('\0'), left()) + 1, field);
    }

    Bytes rest() const { return m_bytes.subspan(m_offset); }
    std::size_t left() const { return m_bytes.size() - m_offset; }
    bool atEnd() const { return left() == 0; }
    std::endian order() const { return m_order; }

private:
    template <std::integral Integer>
    static Integer swapped(Integer value) {
        return static_cast<Integer>(__builtin_bswap64(static_cast<std::uint64_t>(value)) >> (64 - (8 * sizeof value)));
    }
    [[noreturn]] static void throwOverrun(const char* field, std::size_t offset, std::uint64_t count, std::size_t left);

    Bytes m_bytes;
    std::size_t m_offset = 0;
    std::endian m_order = std::endian::native;
};

}  // namespace ember
