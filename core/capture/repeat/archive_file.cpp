#include "core/capture/repeat/archive_file.h"

#include "core/base/error.h"
#include "core/capture/cache/kept_files.h"
#include "core/formats/runs/run_archive.h"

#include <QScopeGuard>

#include <unistd.h>

namespace ember {

ArchiveFile::ArchiveFile(const QString& path, const Target& target, const Trial& trial)
    : m_file(path, target, RecordingFile::Guard::No) {
    m_file.append(archiveStart(trial));
}

ArchiveFile::~ArchiveFile() {
    try {
        if (m_runs > 0 && !m_isFinished)
            finish();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the runs stay in the partial file
    }
}

// A run that does not fit is taken out again, so that the earlier ones remain a sound archive.
void ArchiveFile::add(const Path& recording, const Progress& progress) {
    constexpr std::size_t pieceSize = 1 << 20;
    const int archive = m_file.file().descriptor();
    QScopeGuard undo([archive, end = lseek(archive, 0, SEEK_CUR)] {
        if (ftruncate(archive, end) == 0)
            lseek(archive, end, SEEK_SET);
    });
    const File run = File::open(recording);
    const std::uint64_t size = run.sizeIfRegular().value_or(0);
    m_file.append(runStart(m_runs + 1, size));
    for (std::string piece; !(piece = run.readAll(pieceSize)).empty(); progress.throwIfCancelled())
        m_file.append(piece);
    m_file.append(runEnd(size));
    undo.dismiss();
    ++m_runs;
    noteRecording(recording, toPath(m_file.path()).replace_extension());
}

QString ArchiveFile::finish() {
    m_isFinished = true;
    const QScopeGuard keepAnyway([this] { m_file.keep(); });
    m_file.append(archiveEnd());
    m_file.commit();
    return m_file.path();
}

}  // namespace ember
