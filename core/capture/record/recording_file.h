#pragma once

#include "core/base/file.h"
#include "core/capture/plan/target.h"
#include "core/capture/record/partial_file_guard.h"

namespace ember {

// A recording's output file. It is written as NAME.partial, which is locked against other recorders, and renamed to
// NAME by `commit`. Unlike an OutputFile it always has a name, so that a killed recorder leaves its data. Every failure
// is an Error that names the file and the cause.
class RecordingFile {
public:
    // A file without stack copies that gets its header at once needs no PartialFileGuard.
    enum class Guard : bool { No, Yes };

    explicit RecordingFile(const QString& path, const Target& target = {}, Guard guard = Guard::Yes);
    ~RecordingFile();  // without `commit`, removes what was written
    Q_DISABLE_COPY_MOVE(RecordingFile)

    QString path() const { return toQString(m_current); }  // where the content is now
    const File& file() const { return m_file; }
    // Says where a killed recorder's leftover file was moved; empty if there was none.
    const QString& note() const { return m_note; }

    void append(std::string_view content) const;
    // An existing file is moved to `backupPathOf`. If this fails, the content stays at `path`.
    void commit();
    void keep() { m_isKept = true; }  // even if it is not committed

private:
    bool tryToLock();
    void moveAbandonedFileAside();

    Path m_target;
    Path m_current;
    File m_file{-1};
    QString m_note;
    bool m_isKept = false;
    std::optional<PartialFileGuard> m_guard;
};

}  // namespace ember
