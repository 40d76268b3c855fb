#pragma once

#include "core/features/timeline/tracks.h"
#include "core/features/waits/thread_waits.h"
#include "core/query/profile.h"
#include "ui/features/timeline/timeline_scene.h"

namespace ember {

QString trackTooltip(const TimelineScene& scene, const Track& track);
QString intervalTooltip(const Recording& recording, IntervalId id);
QString sampleTooltip(const TimelineScene& scene, std::uint32_t sample, const QString& time);
// The most bytes within `range`; with `explains`, also what the curves mean.
QString memoryTooltip(const TimelineScene& scene, TimeRange range, const QString& title, bool explains);
QString stallTooltip(const TimelineScene& scene, const Track& track, Nanoseconds time);  // empty outside a stall

}  // namespace ember
