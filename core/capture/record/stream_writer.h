#pragma once

#include "core/capture/cache/build_id_table.h"
#include "core/capture/plan/preflight.h"
#include "core/capture/record/recording_file.h"
#include "core/capture/stream/stream_compressor.h"

namespace ember {

// Writes a source's stream into a file, as its plan says. Every failure is an Error.
class StreamWriter {
public:
    StreamWriter(const RecordingFile& file, const Preflight& preflight);

    // If it fails, the file keeps what fitted, and later calls do nothing.
    void append(std::string_view bytes);
    // Erases the values of the program's variables from stack copies.
    void eraseSecrets() const;
    // See `sealStream`. One from another machine stays a stream, into which build ids may yet be inserted.
    void seal(const BuildIdsByPath& buildIds) const;

private:
    bool dropPartialRecord(Bytes attempted) const;

    const RecordingFile& m_file;
    QStringList m_environment;
    bool m_isSealed;
    std::uint64_t m_size = 0;
    bool m_hasFailed = false;
    std::optional<StreamCompressor> m_compressor;
};

}  // namespace ember
