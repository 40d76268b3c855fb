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
    m_decompressor ? m_packed.assign(magic.begin(), magic.end()) : keep(magic);
}

std::size_t Input::readAt(std::uint64_t offset, std::span<std::byte> into) {
    copyUpTo(offset + into.size());
    if (m_start)
        into = into.first(std::min<std::uint64_t>(into.size(), m_size - std::min(offset, m_size)));
    return m_content.readAt(m_start.value_or(0) + offset, into);
}

std::size_t Input::readOnce(std::uint64_t offset, std::span<std::byte> into) {
    if (!m_source)
        return readAt(offset, into);
    return offset < m_size ? m_content.readAt(offset, into) : pull(offset, into);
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
        thread_local std::vector<std::byte> buffer(4 * pieceSize);  // a new one would fault its pages in each time
        const std::span piece = std::span(buffer).first(m_decompressor ? buffer.size() : pieceSize);
        keep(piece.first(pull(m_size, piece)));
    }
}

void Input::keep(Bytes piece) {
    try {
        m_content.append(piece);
    } catch (const Error& error) {
        throw Error(Tr::tr("cannot decompress into %1: %2").arg(toQString(cacheFolder()), describe(error)));
    }
    m_size += piece.size();
}

std::size_t Input::pull(std::uint64_t offset, std::span<std::byte> into) {
    if (offset > maxCopiedSize)
        throw Error(Tr::tr("the decompressed size exceeds the limit of %1 GiB").arg(maxCopiedSize >> 30U));
    m_progress->throwIfCancelled();
    if (m_decompressor)
        return unpack(into);
    const std::size_t count = m_source->read(into);
    m_sourceOffset += count;
    if (count == 0)
        m_source.reset();
    return count;
}

// A decompressor may hold output back, so it gets more input only when it has left room.
std::size_t Input::unpack(std::span<std::byte> into) {
    std::span room = into;
    while (m_source && !room.empty()) {
        m_progress->throwIfCancelled();
        Bytes rest = Bytes(m_packed).subspan(m_unpacked);
        m_endedEarly = !m_decompressor->unpack(rest, room);
        m_unpacked = m_packed.size() - rest.size();
        if (!m_endedEarly && rest.empty() && !room.empty()) {
            m_packed.resize(pieceSize);
            m_packed.resize(m_source->read(m_packed));
            m_unpacked = 0;
            m_sourceOffset += m_packed.size();
            m_endedEarly = m_packed.empty() && !m_decompressor->isComplete();
        }
        if (m_endedEarly || m_packed.empty())
            m_source.reset();
    }
    return into.size() - room.size();
}

}  // namespace ember
