#pragma once

#include "core/base/error.h"
#include "core/base/file.h"
#include "core/base/progress.h"

#include <QIODevice>

#include <vector>

namespace ember {

// The reader of a pipe has gone, as `head` does once it has enough.
class ClosedPipe : public Error {
public:
    using Error::Error;
};

struct OutputOptions {
    // What the content is made of; `-` is standard input. The output replaces none of them, and is no more readable.
    std::vector<Path> sources;
    std::vector<Path> spared;            // further files that it must not replace
    bool isPrivate = false;              // for its owner alone, whatever the sources
    bool isDurable = false;              // on the disk before it takes an older file's place
    bool keepsFormer = false;            // an older file moves to `formerOf` its path
    const Progress* progress = nullptr;  // through which writing can be cancelled
};

// An output that appears whole or not at all. The content goes into a file without a name, which `commit` puts in
// place, so nothing stays behind a process that fails or is killed. A symbolic link is followed. Pipes, devices and
// `-`, which is standard output, are written to directly.
// It has no buffer, so write large pieces. Every failure is an Error that names the file and the cause.
class OutputFile : public QIODevice {
public:
    // Make it before the work: it refuses a path that cannot be written, or that holds an input or any program.
    explicit OutputFile(Path path, OutputOptions options = {});

    // Refuses to go on if the output would replace this file, under whatever name.
    void spare(const Path& file) const;
    void append(std::string_view content);
    void commit();

    int descriptor() const { return m_file.descriptor(); }  // for another process to write through
    bool isDirect() const { return m_target.empty(); }      // what is written is out at once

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
};

// An OutputFile in one step.
void writeOutput(const Path& path, std::string_view content, const OutputOptions& options = {});

}  // namespace ember
