#include "core/python/frame_copy.h"

#include <algorithm>

namespace ember {

FrameCopy::FrameCopy(Bytes pieces, std::span<const std::shared_ptr<const PythonCode>> codes)
    : m_pieces(pieces.size() / sizeof(Piece)), m_codes(codes) {
    std::memcpy(m_pieces.data(), pieces.data(), m_pieces.size() * sizeof(Piece));
    m_state = m_pieces.at(0).address;
    std::ranges::sort(m_pieces, {}, &Piece::address);
}

const FrameCopy::Piece& FrameCopy::pieceAt(std::uint64_t address) const {
    const auto next = std::ranges::upper_bound(m_pieces, address, {}, &Piece::address);
    if (next == m_pieces.begin() || address - std::prev(next)->address >= sizeof next->bytes)
        throw TornRead();
    return *std::prev(next);
}

Bytes FrameCopy::bytesFrom(std::uint64_t address) const {
    const Piece& piece = pieceAt(address);
    return Bytes(piece.bytes).subspan(address - piece.address);
}

const std::shared_ptr<const PythonCode>& FrameCopy::codeOf(std::uint64_t frame) const {
    const Piece& piece = pieceAt(frame);
    if (piece.address != frame || piece.code >= m_codes.size())
        throw TornRead();
    return m_codes[piece.code];
}

}  // namespace ember
