#include "core/history/new_run.h"

#include "core/base/error.h"
#include "core/capture/cache/kept_files.h"
#include "core/history/program_identity.h"
#include "core/history/run_history.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <sys/stat.h>

namespace ember {
namespace {

// Whoever creates a run's first fact has its name.
bool isClaimedByAnother(const Path& run) {
    QFile claim(factFileOf(run, "commit"));
    return !claim.open(QFile::WriteOnly | QFile::NewOnly, QFile::ReadOwner | QFile::WriteOwner) && claim.exists();
}

}  // namespace

Path newRunFileFor(const Target& target) {
    if (target.isLaunch())
        return newRunFile(programNameOf(target));
    return newRunFile(target.isAttached() ? "attached" : "system");
}

NewRun::NewRun(const Target& target, const Path& wanted) : m_path(newRunFileFor(target)) {
    ::mkdir(factFolder().c_str(), S_IRWXU);
    const Path first = m_path;
    for (int number = 2; isClaimedByAnother(m_path); ++number)
        m_path = seriesOf(first).replace_extension() += runStampOf(QDateTime::currentDateTime(), number) + ".data";
    m_recording = wanted.parent_path() == runFolder() ? m_path : toPath(QFileInfo(wanted).absoluteFilePath());
    try {
        const ProgramIdentity identity = ProgramIdentity::of(target);
        storeFact(m_path, "context", QCryptographicHash::hash(identity.context, QCryptographicHash::Sha1).toHex());
        if (!identity.commit.isEmpty())
            storeFact(m_path, "commit", identity.commit);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): if the history cannot be written, recording says why
    }
}

NewRun::~NewRun() {
    if (std::error_code ignored; !m_isKept && !std::filesystem::exists(m_path, ignored))
        deleteFactsOf(m_path);
}

// A hard link outlives the user's recording over their file, but cannot cross file systems.
void NewRun::keep() {
    m_isKept = true;
    if (m_recording == m_path)
        return;
    if (std::error_code ignored; !linkInCache(m_recording, m_path))
        std::filesystem::create_symlink(m_recording, m_path, ignored);
    noteRecording(m_recording, m_path);
}

}  // namespace ember
