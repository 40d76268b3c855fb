#pragma once

#include "core/base/decompressor.h"
#include "core/base/file.h"
#include "core/base/progress.h"

#include <vector>

namespace ember {

// The content of a file or pipe, plain or compressed, readable at any offset by one thread at a time. Input that cannot
// seek is copied on demand to a scratch file, so memory stays flat.
class Input {
public:
    static constexpr std::uint64_t maxCopiedSize = 256ULL << 30U;

    // `-` is standard input.
    static Input open(const Path& path, const Progress& progress);
    Input(File file, const Progress& progress);

    // Fills `into`, unless the content ends first.
    std::size_t readAt(std::uint64_t offset, std::span<std::byte> into);
    // For the input's last reader, which goes through it in order. It may fill less, and adds nothing to the copy.
    std::size_t readOnce(std::uint64_t offset, std::span<std::byte> into);
    // Up to `size` bytes. It allocates no more than the content holds, so `size` may come from a damaged header.
    std::vector<std::byte> bytesAt(std::uint64_t offset, std::uint64_t size);

    // A range that has been read already, as an input of its own, which another thread may read.
    Input part(std::uint64_t offset, std::uint64_t size) const;

    // The whole size, once a read has reached the end.
    std::uint64_t sizeSoFar() const { return m_size; }
    // Progress from 0 to 1; 0 if the size is unknown.
    double fractionAt(std::uint64_t offset) const;
    // Whether a compressed input was truncated or damaged. The content then ends at the damage.
    bool endedEarly() const { return m_endedEarly; }

private:
    Input(File file, std::uint64_t start, std::uint64_t size, const Progress* progress)
        : m_content(std::move(file)), m_start(start), m_size(size), m_progress(progress) {}

    void copyUpTo(std::uint64_t end);
    void keep(Bytes piece);
    // These give the source's next bytes, and close it at its end. `offset` is where those lie in the content.
    std::size_t pull(std::uint64_t offset, std::span<std::byte> into);
    std::size_t unpack(std::span<std::byte> into);

    File m_content;
    std::optional<std::uint64_t> m_start;  // within m_content, of a part
    std::uint64_t m_size = 0;              // of m_content, so far
    const Progress* m_progress;

    std::optional<File> m_source;  // while there is more to copy
    std::uint64_t m_sourceOffset = 0;
    std::unique_ptr<Decompressor> m_decompressor;
    std::vector<std::byte> m_packed;  // the latest piece of the source
    std::size_t m_unpacked = 0;       // of those bytes
    bool m_endedEarly = false;
};

}  // namespace ember
