#pragma once

#include "core/features/timeline/activity.h"
#include "core/features/timeline/memory_track.h"
#include "core/features/timeline/state_band.h"
#include "core/features/timeline/tracks.h"
#include "core/features/waits/stalls.h"
#include "core/query/profile.h"

namespace ember {

enum class TimelineMode : std::uint8_t { Threads, Cpus, HeatMap };

// The visible time range and tracks.
struct TimelineViewport {
    TimeAxis axis;
    std::vector<std::size_t> tracks;
    int heatRows = 0;

    bool operator==(const TimelineViewport&) const = default;
};

// The inputs of a TimelineScene. The selected range is not one, since it is only painted over the scene.
struct TimelineQuery {
    std::shared_ptr<const Document> document;
    Filter filter;
    std::optional<FunctionId> highlighted;
    TimelineMode mode = TimelineMode::Threads;
    TimelineViewport visibleArea;

    bool operator==(const TimelineQuery&) const = default;
};

// The timeline's data, computed in the background; a widget only paints it. It shares slow parts with the last scene.
struct TimelineScene {
    struct Tracks {
        EventId event{};  // see activityFilterFor
        SampleClock clock;
        std::vector<Track> list;
    };
    struct Marks {
        std::vector<Mark> ofSample;
        std::vector<bool> keepsTrack;  // whether any of its samples is kept; without samples, whether its thread is
    };
    struct Curve {
        std::vector<Activity> pixels;
        double full = 0;                  // the weight that fills a pixel's height
        std::vector<StateShares> states;  // of a thread that has intervals
    };
    struct MemoryPixels {
        Curve area;  // of the bytes alive, or else of the resident set
        std::vector<std::uint64_t> other;
        std::vector<std::uint64_t> resident;
    };

    TimelineQuery query;
    std::shared_ptr<const Profile> profile;  // null for the empty scene; its time range may be out of date
    std::shared_ptr<const Tracks> tracks;
    std::shared_ptr<const Marks> marks;
    std::map<std::size_t, Curve> curves;
    std::shared_ptr<const MemoryTrack> memory;
    MemoryPixels memoryPixels;
    HeatMap heatMap;
    std::span<const Stall> stalls;  // owned by the document
};

// A viewport indexes the tracks of `before`. So a scene with new tracks has an empty one, and must be requested again.
TimelineScene makeTimelineScene(std::shared_ptr<const Profile> profile, const TimelineQuery& query,
                                const TimelineScene& before);

}  // namespace ember
