#pragma once

#include "core/query/filter/sample_clock.h"

namespace ember {

enum class TrackKind : std::uint8_t { All, Process, Thread, Processor };

// The samples of one row of the timeline, whatever the filter.
struct Track {
    TrackKind kind = TrackKind::All;
    Pid id = 0;             // the pid, the tid or the CPU's number
    ThreadId thread{};      // itself, or the one that names a process
    bool isNested = false;  // a thread under its process's track
    Weight weight = 0;
    std::vector<std::uint32_t> rows;  // in time order
    Weight work = 0;  // what tracks are ordered by: the weight, or the time run where that includes waiting

    bool isSum() const { return kind == TrackKind::All || kind == TrackKind::Process; }
};

// In both lists, the first track holds every sample.
// Busiest process first, each followed by its threads, busiest first. One with a single thread is just that thread.
// A thread with spells has a track even without samples.
std::vector<Track> tracksByThread(const Recording& recording, EventId event);
// By number. The samples must have CPUs.
std::vector<Track> tracksByCpu(const Recording& recording, EventId event);

// The indices of `tracks`, those with most samples in `range` first. Threads stay under their process.
std::vector<std::size_t> busiestWithin(std::span<const Track> tracks, const SampleClock& clock, TimeRange range);

// The track of all samples stands for no step, and so showing it alone shows every thread and CPU again.
Filter showingAlone(const Filter& filter, const Track& track);
// Shows it alone, or the others again if it is alone already.
Filter withSoloToggled(const Filter& filter, const Track& track);

// Whether a step that names processes, threads or CPUs by id keeps out all of the track, or some of its threads.
bool isExcluded(const Filter& filter, const Track& track, const Recording& recording);
// Excludes it, or else loosens those steps until they let it through.
Filter withExclusionToggled(const Filter& filter, const Track& track, const Recording& recording);

QString trackName(const Recording& recording, const Track& track);  // `worker`, `CPU 3`

}  // namespace ember
