#pragma once

#include "core/capture/record/recording_file.h"
#include "core/model/recording.h"

namespace ember {

// The output file of one command's repeated runs.
class ArchiveFile {
public:
    // Throws an Error if it cannot be written.
    ArchiveFile(const QString& path, const Target& target, const Trial& trial);
    ~ArchiveFile();  // without `finish`, keeps the runs that were added
    Q_DISABLE_COPY_MOVE(ArchiveFile)

    QString path() const { return m_file.path(); }
    const QString& note() const { return m_file.note(); }

    // These throw an Error.
    void add(const Path& recording, const Progress& progress);
    QString finish();  // returns where the file is

private:
    RecordingFile m_file;
    int m_runs = 0;
    bool m_isFinished = false;
};

}  // namespace ember
