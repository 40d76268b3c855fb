#include "core/features/timeline/state_band.h"

#include <algorithm>

namespace ember {
namespace {

std::span<const Spell> spellsWithin(const Recording& recording, ThreadId thread, TimeRange range) {
    const std::span<const Spell> all = spellsOfThread(recording, thread);
    const auto first = std::ranges::partition_point(
        all, [&](const Spell& spell) { return rangeOfSpell(recording, spell).to < range.from; });
    return {first, std::partition_point(first, all.end(), [&](const Spell& spell) {
                return rangeOfSpell(recording, spell).from <= range.to;
            })};
}

}  // namespace

std::span<const Spell> spellsOfThread(const Recording& recording, ThreadId thread) {
    if (recording.schedule().isEmpty())
        return {};
    return recording.schedule().spells[thread];
}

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
    return spellAt(recording, thread, best->start);
}

std::optional<SpellId> neighbouringWait(const Recording& recording, SpellId from, int step) {
    const std::span<const Spell> spells = spellsOfThread(recording, from.thread);
    for (auto index = std::ptrdiff_t{from.index} + step; index >= 0 && index < std::ssize(spells); index += step) {
        if (isWait(spells[index].state))
            return SpellId{from.thread, std::uint32_t(index)};
    }
    return std::nullopt;
}

}  // namespace ember
