#pragma once

#include "core/base/byte_reader.h"

#include <memory>

namespace ember {

// Incrementally decompresses a gzip, zstd or xz stream, or several concatenated streams of one kind.
class Decompressor {
public:
    static constexpr std::size_t magicSize = 6;

    // Null unless `start` has the magic number of one of the three.
    static std::unique_ptr<Decompressor> forMagic(Bytes start);
    static std::unique_ptr<Decompressor> zstd();

    Decompressor() = default;
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    virtual ~Decompressor() = default;

    // Moves both spans past what it used. False if the data is damaged; what came out before is good.
    [[nodiscard]] virtual bool unpack(Bytes& input, std::span<std::byte>& output) = 0;
    // Whether the input so far ends where a stream does.
    virtual bool isComplete() const = 0;
};

}  // namespace ember
