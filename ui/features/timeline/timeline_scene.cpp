#include "ui/features/timeline/timeline_scene.h"

#include "core/jobs/workers.h"

namespace ember {
namespace {

Filter activityFilterOf(const TimelineQuery& query) {
    return activityFilterFor(query.document->recording(), query.filter);
}

std::shared_ptr<const TimelineScene::Tracks> makeTracks(const TimelineQuery& query) {
    const Recording& recording = query.document->recording();
    const EventId event = activityFilterOf(query).event;
    return std::make_shared<const TimelineScene::Tracks>(
        event, SampleClock(recording, event),
        query.mode == TimelineMode::Cpus ? tracksByCpu(recording, event) : tracksByThread(recording, event));
}

std::shared_ptr<const TimelineScene::Marks> makeMarks(const TimelineScene& scene) {
    const CallTree& tree = scene.profile->tree();
    TimelineScene::Marks marks;
    const Profile& profile = *scene.profile;
    const auto mark = [&](const Selection& selection) {
        return markSamples(profile.recording(), selection, tree, scene.query.highlighted);
    };
    const Filter filter = activityFilterOf(scene.query);
    marks.ofSample =
        filter == profile.filter() ? mark(profile.selection()) : mark(selectSamples(profile.recording(), filter, tree));
    const auto isKept = [&](std::uint32_t row) { return marks.ofSample[row] != Mark::FilteredOut; };
    const AllowedThreads allowed(profile.recording(), scene.query.filter);
    for (const Track& track : scene.tracks->list)
        marks.keepsTrack.push_back(track.rows.empty() ? allowed.ever(track.thread)
                                                      : std::ranges::any_of(track.rows, isKept));
    return std::make_shared<const TimelineScene::Marks>(std::move(marks));
}

// For time, full height means that a thread or CPU is always busy. Other events have no such limit, and are scaled to
// the peak of the first thread or CPU, so that a quiet one looks quiet.
void addCurves(TimelineScene& scene) {
    const SampleClock& clock = scene.tracks->clock;
    const std::vector<Track>& tracks = scene.tracks->list;
    const Recording& recording = scene.profile->recording();
    const TimeAxis& axis = scene.query.visibleArea.axis;
    const auto curveOf = [&](const Track& track) {
        TimelineScene::Curve curve{activityOf(clock, track.rows, scene.marks->ofSample, axis)};
        if (!clock.samples().hasDuration)  // durations have exact edges, so are not smoothed
            curve.pixels = smoothed(curve.pixels);
        if (track.kind == TrackKind::Thread && !recording.schedule().intervals.of(track.thread).empty())
            curve.states = stateBandOf(recording, track.thread, axis);
        curve.full = std::ranges::max(curve.pixels, {}, &Activity::all).all;
        return curve;
    };
    const double usual =
        clock.weighsTime() ? axis.timePerPixel() : curveOf(*std::ranges::find(tracks, false, &Track::isSum)).full;
    const auto& onScreen = scene.query.visibleArea.tracks;
    std::vector<TimelineScene::Curve> curves(onScreen.size());
    parallelFor(defaultWorkerCount(), curves.size(),
                [&](std::size_t position) { curves[position] = curveOf(tracks[onScreen[position]]); });
    for (std::size_t position = 0; position < curves.size(); ++position) {
        const std::size_t index = onScreen[position];
        TimelineScene::Curve& curve = scene.curves[index] = std::move(curves[position]);
        // Many threads that last ran on one CPU can wait at once.
        const bool isLimited =
            clock.samples().hasDuration ? tracks[index].kind == TrackKind::Thread : !tracks[index].isSum();
        curve.full = clock.weighsTime() && isLimited ? usual : std::max(curve.full, usual);
    }
}

TimelineScene::MemoryPixels pixelsOf(const MemoryTrack& track, const TimeAxis& axis) {
    const auto marksOf = [&](const std::optional<MemoryTrack::Series>& series) {
        return series ? highWaterMarks(series->curve, axis) : std::vector<std::uint64_t>();
    };
    TimelineScene::MemoryPixels pixels{
        {.full = double(track.fullScale())}, marksOf(track.other), marksOf(track.resident)};
    const std::vector<std::uint64_t> all = track.alive ? marksOf(track.alive) : pixels.resident;
    const std::vector<std::uint64_t> kept = track.alive ? highWaterMarks(track.kept, axis) : all;
    const std::vector<std::uint64_t> highlighted = highWaterMarks(track.highlighted, axis);
    for (std::size_t x = 0; x < all.size(); ++x)
        pixels.area.pixels.push_back({double(all[x]), double(kept[x]), double(highlighted[x])});
    return pixels;
}

bool haveSameMemoryTrack(const TimelineQuery& a, const TimelineQuery& b) {
    const auto kindOf = [](const TimelineQuery& query) {
        return memoryKindShownFor(query.document->recording().events()[query.filter.event]);
    };
    return a.document == b.document && a.filter.steps == b.filter.steps && a.highlighted == b.highlighted &&
           kindOf(a) == kindOf(b);
}

}  // namespace

TimelineScene makeTimelineScene(std::shared_ptr<const Profile> profile, const TimelineQuery& query,
                                const TimelineScene& before) {
    const TimelineQuery& old = before.query;
    const bool hasSameTracks = query.document == old.document &&
                               activityFilterOf(query).event == before.tracks->event &&
                               (query.mode == TimelineMode::Cpus) == (old.mode == TimelineMode::Cpus);
    const bool hasSameMarks =
        hasSameTracks && activityFilterOf(query) == activityFilterOf(old) && query.highlighted == old.highlighted;

    TimelineScene scene{.query = query, .profile = std::move(profile)};
    scene.tracks = hasSameTracks ? before.tracks : makeTracks(query);
    scene.marks = hasSameMarks ? before.marks : makeMarks(scene);
    scene.memory = haveSameMemoryTrack(query, old)
                       ? before.memory
                       : std::make_shared<const MemoryTrack>(MemoryTrack::of(query.document->recording(), query.filter,
                                                                             scene.profile->tree(), query.highlighted));
    scene.stalls = stallsOf(*query.document);
    if (!hasSameTracks)
        scene.query.visibleArea = {};
    const TimelineViewport& visibleArea = scene.query.visibleArea;
    if (visibleArea.axis.width == 0)
        return scene;
    scene.memoryPixels = pixelsOf(*scene.memory, visibleArea.axis);
    if (query.mode == TimelineMode::HeatMap)
        scene.heatMap = heatMapOf(scene.tracks->clock, scene.tracks->list.front().rows, scene.marks->ofSample,
                                  visibleArea.axis, visibleArea.heatRows);
    else
        addCurves(scene);
    return scene;
}

}  // namespace ember
