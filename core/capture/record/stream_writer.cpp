#include "core/capture/record/stream_writer.h"

#include "core/capture/record/erase_environment.h"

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
    const std::optional<std::uint64_t> size = m_isSealed ? m_file.file().sizeIfRegular() : std::nullopt;
    try {
        m_compressor ? m_file.append(m_compressor->compress(bytes)) : m_file.append(bytes);
    } catch (const Error&) {
        m_isSealed = size && ftruncate(m_file.file().descriptor(), off_t(*size)) == 0;
        throw;
    }
    m_hasFailed = false;
}

void StreamWriter::eraseSecrets() const {
    eraseValues(toPath(m_file.path()), m_environment);
}

void StreamWriter::seal(const BuildIdsByPath& buildIds) const {
    if (m_isSealed)
        sealStream(toPath(m_file.path()), buildIds);
}

}  // namespace ember
