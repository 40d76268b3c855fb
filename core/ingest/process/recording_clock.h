#pragma once

#include "core/base/file_stamp.h"
#include "core/base/ids.h"
#include "core/perfdata/metadata.h"
#include "core/symbols/mapped_file.h"
#include "core/symbols/search_paths.h"

namespace ember {

// One moment on the wall clock and on the clock that perf uses without `-k`.
struct PerfClockReading {
    WallTime wallTime;
    Nanoseconds time = 0;
};

// No system call reads that clock, so this has the kernel timestamp a perf record of our own, which can take
// milliseconds. Nothing if this user may not record.
std::optional<PerfClockReading> readPerfClock();

// The times of the samples that have been read so far; 0 before the first.
struct SeenTimes {
    Nanoseconds early = 0;  // no earlier than the first
    Nanoseconds latest = 0;
};

// Converts a recording's timestamps to wall-clock time, to compare them with file times. With `-k`, perf records the
// offset. Otherwise there are two estimates: the recording's own mtime, which copying changes, and the boot time, from
// which perf's clock counts, until the next reboot.
class RecordingClock {
public:
    RecordingClock(const Metadata& metadata, const RecordingSite& site, SeenTimes seen);

    // Time 0 means the start of the recording, as in synthesized records.
    TimeLimit limitOf(Nanoseconds time) const;
    // The same, but slower and more exact if the file was written at about that time.
    TimeLimit limitOf(Nanoseconds time, const FileStamp& file) const;
    TimeLimit limitOfEnd() const;
    // Fills in only the start.
    Lifetime startingAt(Nanoseconds time) const;
    // The most by which perf's clock can differ from CLOCK_MONOTONIC: it starts slightly apart, and is never corrected.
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
