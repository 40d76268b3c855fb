#pragma once

#include "core/capture/host/crash_cleanup.h"
#include "core/capture/record/recording_file.h"
#include "core/model/recording.h"

namespace ember {

// The output file of one command's repeated runs. Each is recorded to `nextRun`, and then added.
class ArchiveFile {
public:
    // Throws an Error if it cannot be written.
    ArchiveFile(const QString& path, const Target& target, const Trial& trial);
    ~ArchiveFile();  // without `finish`, keeps the runs that were added
    Q_DISABLE_COPY_MOVE(ArchiveFile)

    Path nextRun() const { return toPath(m_folder.filePath("run.data")); }
    const QString& note() const { return m_file.note(); }

    // These throw an Error.
    void addNextRun(const Progress& progress);
    QString finish();  // returns where the file is

private:
    RecordingFile m_file;
    TemporaryFolder m_folder;
    int m_runs = 0;
    bool m_isFinished = false;
};

}  // namespace ember
