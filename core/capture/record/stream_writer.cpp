#include "core/capture/record/stream_writer.h"

#include "core/capture/record/erase_environment.h"
#include "core/perfdata/framing.h"

namespace ember {

StreamWriter::StreamWriter(const RecordingFile& file, const Preflight& preflight)
    : m_file(file),
      m_environment(preflight.plan.unwindsAtOnce ? QStringList() : preflight.settings.target.environment),
      m_isSealed(preflight.plan.passesUnwinder && !preflight.settings.target.host.isRemote()) {
    if (preflight.plan.isCompressed && (preflight.plan.passesUnwinder || preflight.settings.sink.last))
        m_compressor.emplace(preflight.settings.sink.compressionLevel.value_or(1));
}

// Records after a gap would be unreadable.
void StreamWriter::append(std::string_view bytes) {
    if (std::exchange(m_hasFailed, true))
        return;
    std::string rewritten;
    if (m_compressor)
        bytes = rewritten = m_compressor->compress(bytes);
    if (m_isSealed && m_size == 0 && !bytes.empty())
        bytes = rewritten = withRoomForSeal(bytes);
    try {
        m_file.append(bytes);
    } catch (const Error&) {
        m_isSealed = m_isSealed && dropPartialRecord(asBytes(bytes));
        throw;
    }
    m_size += bytes.size();
    m_hasFailed = false;
}

bool StreamWriter::dropPartialRecord(Bytes attempted) const {
    const std::uint64_t size = m_file.file().sizeIfRegular().value_or(0);
    const std::uint64_t firstRecord = std::max<std::uint64_t>(m_size, pipeHeaderSize);
    if (size < firstRecord || size > m_size + attempted.size())
        return false;
    const Bytes written = attempted.first(size - m_size).subspan(firstRecord - m_size);
    const Bytes partial = forEachRecord(written, std::endian::native, [](const Record&) {});
    return ftruncate(m_file.file().descriptor(), off_t(size - partial.size())) == 0;
}

void StreamWriter::eraseSecrets() const {
    eraseValues(toPath(m_file.path()), m_environment);
}

void StreamWriter::seal(const BuildIdsByPath& buildIds) const {
    if (m_isSealed)
        sealStream(toPath(m_file.path()), buildIds);
}

}  // namespace ember
