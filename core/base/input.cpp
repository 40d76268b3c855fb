#include "core/base/input.h"

#include <fcntl.h>
#include <unistd.h>

namespace ember {
namespace {

constexpr std::size_t pieceSize = 1 << 16;

}  // namespace

Input Input::open(const Path& path, const Progress& progress) {
    return {path == "-" ? File(::dup(STDIN_FILENO)) : File::open(path), progress};
}

Input::Input(File file, const Progress& progress) : m_content(std::move(file)), m_progress(&progress) {
    std::array<std::byte, Decompressor::magicSize> buffer{};
    m_sourceOffset = m_content.read(buffer);
    const Bytes magic = Bytes(buffer).first(m_sourceOffset);
    m_decompressor = Decompressor::forMagic(magic);
    if (const auto size = m_content.sizeIfRegular(); size && !m_decompressor) {
        m_size = *size;
        return;
    }
    m_source = std::exchange(m_content, File::scratch());
    m_decompressor ? unpack(magic) : keep(magic);
}

std::size_t Input::readAt(std::uint64_t offset, std::span<std::byte> into) {
    copyUpTo(offset + into.size());
    if (m_start)
        into = into.first(std::min<std::uint64_t>(into.size(), m_size - std::min(offset, m_size)));
    return m_content.readAt(m_start.value_or(0) + offset, into);
}

Input Input::part(std::uint64_t offset, std::uint64_t size) const {
    return {File(::fcntl(m_content.descriptor(), F_DUPFD_CLOEXEC, 0)), m_start.value_or(0) + offset, size, m_progress};
}

std::vector<std::byte> Input::bytesAt(std::uint64_t offset, std::uint64_t size) {
    copyUpTo(offset + std::min(size, maxCopiedSize));
    std::vector<std::byte> bytes(offset < m_size ? std::min(size, m_size - offset) : 0);
    bytes.resize(m_content.readAt(m_start.value_or(0) + offset, bytes));
    return bytes;
}

double Input::fractionAt(std::uint64_t offset) const {
    const std::uint64_t done = m_source ? m_sourceOffset : offset;
    const std::uint64_t all = m_source ? m_source->sizeIfRegular().value_or(0) : m_size;
    return all == 0 ? 0 : std::min(1.0, static_cast<double>(done) / static_cast<double>(all));
}

void Input::copyUpTo(std::uint64_t end) {
    while (m_source && m_size < end) {
        std::vector<std::byte> buffer(pieceSize);
        const Bytes piece = Bytes(buffer).first(m_source->read(buffer));
        m_sourceOffset += piece.size();
        m_decompressor ? unpack(piece) : keep(piece);
        if (piece.empty()) {
            m_endedEarly = m_decompressor && !m_decompressor->isComplete();
            m_source.reset();
        }
    }
}

void Input::keep(Bytes piece) {
    m_progress->throwIfCancelled();
    if (m_size > maxCopiedSize)
        throw Error(Tr::tr("the decompressed size exceeds the limit of %1 GiB").arg(maxCopiedSize >> 30U));
    try {
        m_content.append(piece);
    } catch (const Error& error) {
        throw Error(Tr::tr("cannot decompress into %1: %2").arg(toQString(cacheFolder()), describe(error)));
    }
    m_size += piece.size();
}

void Input::unpack(Bytes piece) {
    thread_local std::vector<std::byte> buffer(4 * pieceSize);  // a new one would fault its pages in each time
    for (bool hasMore = true; hasMore;) {
        std::span room(buffer);
        const bool isValid = m_decompressor->unpack(piece, room);
        keep(Bytes(buffer).first(buffer.size() - room.size()));
        if (!isValid) {
            m_endedEarly = true;
            m_source.reset();
        }
        hasMore = isValid && (!piece.empty() || room.empty());
    }
}

}  // namespace ember
