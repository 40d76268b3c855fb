// Qt takes any tooltip that looks like markup for markup. These are markup, with all outside text escaped.
#pragma once

#include "core/analysis/flame_layout.h"
#include "ui/state/profile.h"

namespace ember {

struct ChartTimes;
struct SpellId;
struct Track;

QString plainTooltip(const QString& text);
QString proseTooltip(const QString& text);      // which wraps
QString eventTooltip(const std::string& name);  // as recorded, and what we know of it
QString functionTooltip(const Profile& profile, FunctionId function);
QString flameTooltip(const Profile& profile, const FlameLayout& layout, Direction direction, const FlameBox& box);
QString changeTooltip(const Profile& profile, const FlameLayout& layout, const FlameBox& box,
                      const CostChanges& changes);
QString chartTooltip(const Profile& profile, const FlameLayout& layout, const ChartTimes& chart, const FlameBox& box);
QString ratioNote(const Ratio& ratio, const RatioValue& value);  // to follow either of those two
QString trackTooltip(const Profile& profile, const Track& track);
QString spellTooltip(const Recording& recording, SpellId id);
QString sampleTooltip(const Profile& profile, std::uint32_t sample, const QString& time);

}  // namespace ember
