#pragma once

#include "core/query/filter/sample_clock.h"

namespace ember {

enum class TrackKind : std::uint8_t { All, Process, Thread, Processor };

// The samples of one row of the timeline, whatever the filter.
struct Track {
    TrackKind kind = TrackKind::All;
    Pid id = 0;             // the pid, the tid or the CPU's number
    ThreadId thread{};      // the thread, or a process's main thread
    bool isNested = false;  // a thread under its process's track
    Weight weight = 0;
    std::vector<std::uint32_t> rows;  // in time order
    Weight work = 0;                  // the sort key: the weight, or the running time if weights include waiting

    bool isSum() const { return kind == TrackKind::All || kind == TrackKind::Process; }
};

// In both lists, the first track holds every sample. Processes come busiest first, each followed by its threads,
// busiest first; a single-threaded one is just its thread. A thread with intervals has a track even without samples.
std::vector<Track> tracksByThread(const Recording& recording, EventId event);
// By number. The samples must have CPUs.
std::vector<Track> tracksByCpu(const Recording& recording, EventId event);

// The indices of `tracks`, those with most samples in `range` first. Threads stay under their process.
std::vector<std::size_t> busiestWithin(std::span<const Track> tracks, const SampleClock& clock, TimeRange range);

// Filters to this track alone. For the track of all samples, that shows every thread and CPU again.
Filter showingAlone(const Filter& filter, const Track& track);
// Shows the track alone, or all tracks again if it is alone already.
Filter withSoloToggled(const Filter& filter, const Track& track);

// Whether a filter step by process, thread or CPU id excludes the track, or some of its threads.
bool isExcluded(const Filter& filter, const Track& track, const Recording& recording);
// Excludes the track, or if it is excluded, relaxes those steps until it passes.
Filter withExclusionToggled(const Filter& filter, const Track& track, const Recording& recording);

QString trackName(const Recording& recording, const Track& track);  // `worker`, `CPU 3`

}  // namespace ember
