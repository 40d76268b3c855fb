#pragma once

#include "core/base/file.h"

#include <QIODevice>

#include <mutex>

namespace ember {

// A file, device or pipe to write results to; `-` is standard output. It has no buffer, so write large pieces.
// Failing to open or to write throws an Error that names the file and the cause.
class OutputFile : public QIODevice {
public:
    enum class Creation : std::uint8_t { Now, OnFirstUse };

    explicit OutputFile(Path path, Creation creation = Creation::Now);

    // Makes the file, or empties an older one. That can take as long as writing it, so any thread may do it ahead.
    void create();

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    [[noreturn]] void fail(const QString& cause) const;

    Path m_path;
    std::mutex m_creating;
    std::optional<File> m_file;
};

// Replaces a regular file at once or not at all, so that a failure leaves the old one whole. Throws as above.
void writeAtomically(const Path& path, const std::string& content);

// Throws an Error if writing to `output` would destroy the recording at `input`, under whatever name.
void refuseToOverwrite(const Path& input, const Path& output);

}  // namespace ember
