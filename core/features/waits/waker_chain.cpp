#include "core/features/waits/waker_chain.h"

#include <algorithm>

namespace ember {
namespace {

// Each step goes strictly back in time, so a chain has no cycle.
std::optional<SpellId> lastWaitBefore(const Recording& recording, ThreadId thread, Nanoseconds time) {
    for (std::optional<ThreadId> row = thread; row; row = recording.threads()[*row].previous) {
        const std::span<const Spell> spells = recording.schedule().spells.of(*row);
        auto index = std::uint32_t(std::ranges::lower_bound(spells, time, {}, &Spell::start) - spells.begin());
        while (index-- > 0) {
            const Spell& spell = spells[index];
            if (spell.state == ThreadState::Unknown || (isBlocked(spell.state) && spell.end >= time))
                return std::nullopt;
            const bool followsBlocked = index > 0 && isBlocked(spells[index - 1].state);
            if (isBlocked(spell.state) || (spell.state == ThreadState::Woken && !followsBlocked))
                return SpellId{*row, index};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Wakeup> wakeupOf(const Recording& recording, SpellId id) {
    const std::span<const Spell> spells = recording.schedule().spells.of(id.thread);
    const Spell& spell = spells[id.index];
    if (spell.state == ThreadState::Woken)
        return Wakeup{spell.waker, spell.start};
    if (!isBlocked(spell.state))
        return std::nullopt;
    // Where records were lost, the wake-up that follows may have ended another wait.
    const bool isCutOff = id.index + 1 < spells.size() && spells[id.index + 1].state == ThreadState::Unknown;
    return Wakeup{isCutOff ? Waker() : spell.waker, spell.end};
}

std::optional<SpellId> waitBehind(const Recording& recording, SpellId id) {
    const std::optional<Wakeup> wakeup = wakeupOf(recording, id);
    if (!wakeup)
        return lastWaitBefore(recording, id.thread, spellOf(recording, id).start + 1);
    if (wakeup->waker.kind != Waker::Kind::Thread)
        return std::nullopt;
    return lastWaitBefore(recording, wakeup->waker.thread, wakeup->time);
}

std::vector<SpellId> wakerChainOf(const Recording& recording, SpellId id, std::size_t most) {
    std::vector<SpellId> chain;
    for (std::optional<SpellId> next = id; next && chain.size() < most; next = waitBehind(recording, *next))
        chain.push_back(*next);
    return chain;
}

}  // namespace ember
