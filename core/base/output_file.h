#pragma once

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/progress.h"

#include <QIODevice>

#include <vector>

namespace ember {

// The pipe's reader has exited, as `head` does once it has enough.
class ClosedPipe : public Error {
public:
    using Error::Error;
};

struct OutputOptions {
    // The input files; `-` is standard input. The output never replaces one, nor gets wider read permissions.
    std::vector<Path> sources;
    std::vector<Path> protectedFiles;    // other files that it must not replace
    bool isPrivate = false;              // only the owner may read it
    bool isDurable = false;              // synced to disk before it replaces a file
    bool mustRename = false;             // the folder has to be writable, and an existing file need not be
    const Progress* progress = nullptr;  // lets writing be cancelled
};

// An atomically written file. The content goes into an unnamed file, which `commit` links into place, so a process that
// fails or is killed leaves nothing. Symbolic links are followed. Pipes, devices and `-` (standard output) are written
// directly. It is unbuffered, so write large pieces. Every failure is an Error that names the file and the cause.
class OutputFile : public QIODevice {
public:
    // Construct it before doing the work: it rejects a path that is not writable, is an input, or is a program.
    explicit OutputFile(Path path, OutputOptions options = {});

    // Throws an Error if the output would replace this file, under any of its names.
    void protect(const Path& file) const;
    void append(std::string_view content);
    void commit();

    int descriptor() const { return m_file.descriptor(); }  // for another process to write through
    bool isDirect() const { return m_target.empty(); }      // a pipe or device: writes are not staged

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

private:
    void prepare();
    void stage();
    bool replaces(const Path& file) const;
    void refuseInputs() const;
    void restrict(const File& file, bool inherits) const;
    bool putInPlace();
    void overwriteInPlace() const;
    [[noreturn]] void fail(const Error& cause) const;

    Path m_path;    // as the user gave it
    Path m_target;  // with links followed
    OutputOptions m_options;
    File m_file{-1};
    bool m_canRename = true;
    bool m_wasSlow = false;  // a write to the current chunk
};

// An OutputFile in one step.
void writeOutput(const Path& path, std::string_view content, const OutputOptions& options = {});

}  // namespace ember
