#pragma once

#include "core/base/file.h"

#include <QIODevice>

namespace ember {

// A file, device or pipe to write results to; `-` is standard output. It has no buffer, so write large pieces.
// Failing to open or to write throws an Error that names the file and the cause.
class OutputFile : public QIODevice {
public:
    explicit OutputFile(const Path& path);

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    [[noreturn]] void fail(const QString& cause) const;

    Path m_path;
    File m_file;
};

// Replaces a regular file at once or not at all, so that a failure leaves the old one whole. Throws as above.
void writeAtomically(const Path& path, const std::string& content);

// Throws an Error if writing to `output` would destroy the recording at `input`, under whatever name.
void refuseToOverwrite(const Path& input, const Path& output);

}  // namespace ember
