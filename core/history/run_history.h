// The runs that are kept in `runFolder` until the user deletes them. The recordings themselves are the list, and each
// fact about one is a small file that is replaced whole. So there is no index for a crash or a second window to damage.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/run_files.h"
#include "core/history/run_summary.h"

namespace ember {

struct Run {
    Path path;       // in `runFolder`
    Path recording;  // the file to open: that one, or what it is a symbolic link to
    QDateTime time;
    std::uint64_t size = 0;  // what deleting it would free
    bool isLinked = false;   // to a file that the user named
    QByteArray context;      // a hash of ProgramIdentity::context
    QString commit;          // of the program's git repository, with a `+` if there were uncommitted changes
    QString note;
    bool isPinned = false;
    std::optional<RunSummary> summary;  // until `summarize` has been called, there is none

    QString program() const;
    bool isOfSameProgram(const Run& other) const;  // such runs share a baseline and a trend
    bool isInterrupted() const { return path.extension() == ".partial"; }
    bool isOf(const Path& file) const;
};

// The newest first. A recording that is under way is not among them.
std::vector<Run> listRuns();
std::uint64_t totalSizeOf(std::span<const Run> runs);
std::optional<Run> runOf(const Path& recording);
// `@1` is the newest run, `@2` the one before, and `@pinned` the baseline of the newest's program. Anything else, and
// the name of an existing file, is returned as it is. Throws an Error if there is no such run.
Path resolveRunName(const Path& word);

// These throw an Error.
void setNote(const Run& run, const QString& note);
void setPinned(const Run& run, bool isPinned);  // each program has one pinned run at most
void deleteRun(const Run& run);                 // of a link, only the link

// The pinned one among the runs of the same program, or null.
const Run* pinnedRunFor(const Run& run, std::span<const Run> runs);
// Likewise, unless that is the recording itself.
std::optional<Run> pinnedBaselineOf(const Path& recording);

constexpr std::uint64_t historySizeLimit = std::uint64_t{2} << 30U;
// Past the limit, the oldest runs whose deletion would halve that: none that is pinned, has a note or is the newest.
std::vector<Run> runsToOfferForDeleting(std::span<const Run> runs);
std::optional<Diagnostic> warningOnSize(std::span<const Run> runs);

// Where a fact about a run is stored.
Path factFolder();
Path factFileOf(const Path& run, const char* fact);
// Throws an Error.
void storeFact(const Path& run, const char* fact, const QByteArray& content);
QByteArray storedFact(const Path& run, const char* fact);  // empty if there is none
void deleteFactsOf(const Path& run);

}  // namespace ember
