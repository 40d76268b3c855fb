#include "core/features/timeline/state_band.h"

#include <algorithm>

namespace ember {
namespace {

std::span<const Spell> spellsWithin(const Recording& recording, ThreadId thread, TimeRange range) {
    const Nanoseconds origin = recording.timeSpan().value_or(TimeSpan()).first;
    return recording.schedule().spells.within(
        thread, {origin + std::min(range.from, latestTime), origin + std::min(range.to, latestTime) + 1});
}

}  // namespace

std::vector<StateShares> stateBandOf(const Recording& recording, ThreadId thread, const TimeAxis& axis) {
    std::vector<StateShares> pixels(axis.width);
    for (const Spell& spell : spellsWithin(recording, thread, axis.range)) {
        const TimeRange time = rangeOfSpell(recording, spell);
        const double left = std::max(axis.xAt(time.from), 0.0);
        const double right = axis.xAt(time.to + 1);
        for (int x = int(left); x < axis.width && x < right; ++x)
            pixels[x].at(raw(spell.state)) += float(std::min(x + 1.0, right) - std::max(double(x), left));
    }
    return pixels;
}

std::optional<SpellId> spellToPick(const Recording& recording, ThreadId thread, TimeRange range) {
    const std::span<const Spell> spells = spellsWithin(recording, thread, range);
    if (spells.empty())
        return std::nullopt;
    const auto best = std::ranges::max_element(spells, {}, [&](const Spell& spell) {
        const TimeRange time = rangeOfSpell(recording, spell);
        return std::pair(isWait(spell.state), std::min(time.to, range.to) - std::max(time.from, range.from));
    });
    return recording.schedule().spells.idOf(thread, *best);
}

std::optional<SpellId> neighbouringWait(const Recording& recording, SpellId from, int step) {
    const std::span<const Spell> spells = recording.schedule().spells.of(from.thread);
    for (auto index = std::ptrdiff_t{from.index} + step; index >= 0 && index < std::ssize(spells); index += step) {
        if (isWait(spells[index].state))
            return SpellId{from.thread, std::uint32_t(index)};
    }
    return std::nullopt;
}

}  // namespace ember
