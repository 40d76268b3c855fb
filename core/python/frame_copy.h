#pragma once

#include "core/python/code_objects.h"

namespace ember {

// What a FrameCopier copied of a thread at a sample's instant. It throws a TornRead for anything else.
class FrameCopy {
public:
    // The start of a thread's state, a cframe or a frame.
    struct Piece {
        std::uint64_t address = 0;
        std::uint64_t code = 0;  // the number of a frame's
        std::array<std::byte, 112> bytes{};
    };

    // The first piece is the state. `codes` must outlive it.
    FrameCopy(Bytes pieces, std::span<const std::shared_ptr<const PythonCode>> codes);

    std::uint64_t state() const { return m_state; }
    Bytes bytesFrom(std::uint64_t address) const;
    const std::shared_ptr<const PythonCode>& codeOf(std::uint64_t frame) const;

private:
    const Piece& pieceAt(std::uint64_t address) const;

    std::vector<Piece> m_pieces;  // by address
    std::span<const std::shared_ptr<const PythonCode>> m_codes;
    std::uint64_t m_state = 0;
};

}  // namespace ember
