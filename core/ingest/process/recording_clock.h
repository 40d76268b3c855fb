#pragma once

#include "core/ingest/process/perf_clock.h"
#include "core/perfdata/metadata.h"
#include "core/symbols/mapped_file.h"
#include "core/symbols/search_paths.h"

namespace ember {

// The times of the samples that have been read so far; 0 before the first.
struct SeenTimes {
    Nanoseconds early = 0;  // no earlier than the first
    Nanoseconds latest = 0;
};

// Turns a recording's times into the wall clock's, by which files are dated. With `-k`, perf notes how the two relate.
// Otherwise there are two clues: the recording's own mtime, which copying moves, and that perf's clock counts from the
// boot, which helps until the next one.
class RecordingClock {
public:
    RecordingClock(const Metadata& metadata, const RecordingSite& site, SeenTimes seen);

    // Time 0 stands for the start, as in the records that perf makes up.
    TimeLimit limitOf(Nanoseconds time) const;
    // The same, but takes the trouble to be more exact if the file was written at about that time.
    TimeLimit limitOf(Nanoseconds time, const FileStamp& file) const;
    TimeLimit limitOfEnd() const;
    // Fills in only the start.
    Lifetime startingAt(Nanoseconds time) const;
    // How far perf's own clock may be from the monotonic one: it starts a little apart, and is never corrected.
    static std::chrono::nanoseconds driftUntil(Nanoseconds time);

private:
    std::optional<WallTime> exactly(Nanoseconds time) const;
    std::optional<WallTime> byUptime(Nanoseconds time) const;
    bool wasWrittenWhileRecording(Nanoseconds since) const;

    std::optional<ClockReference> m_reference;
    std::optional<FileStamp> m_file;
    Nanoseconds m_first;
    Nanoseconds m_last;
    std::optional<WallTime> m_boot;  // of this machine, if it made the recording and has been up for long enough
    mutable std::optional<std::optional<PerfClockReading>> m_now;  // read when it is first needed
};

}  // namespace ember
