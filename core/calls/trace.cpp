#include "core/calls/trace.h"

#include <algorithm>

namespace ember {
namespace {

std::span<const Spell> spellsIn(const Schedule& schedule, ThreadId thread, TimeSpan span) {
    if (schedule.isEmpty())
        return {};
    const std::vector<Spell>& spells = schedule.spells[thread];
    const auto first = std::ranges::upper_bound(spells, span.first, {}, &Spell::end);
    return {first, std::ranges::lower_bound(first, spells.end(), span.last, {}, &Spell::start)};
}

}  // namespace

Trace::Trace(const Measurements& measurements)
    : events(&measurements.events),
      schedule(&measurements.schedule),
      payloads(&measurements.payloads),
      architecture(measurements.origin.architecture),
      threadCount(measurements.threads.size()),
      firstRows(firstRowsOf(measurements.threads)),
      hasLosses(measurements.anomalies.tally(Anomaly::LostSamples) > 0) {}

bool Trace::hasLossIn(ThreadId thread, TimeSpan span) const {
    return hasLosses && std::ranges::any_of(spellsIn(*schedule, thread, span),
                                            [](const Spell& spell) { return spell.state == ThreadState::Unknown; });
}

bool Trace::ranThrough(ThreadId thread, TimeSpan span) const {
    const std::span<const Spell> spells = spellsIn(*schedule, thread, span);
    return spells.size() == 1 && spells.front().state == ThreadState::Running && spells.front().start <= span.first &&
           spells.front().end >= span.last;
}

std::string_view tracepointIn(std::string_view system, const Event& event) {
    const SampleTable& samples = event.samples;
    std::string_view name = event.name;
    if (!event.format || samples.time.size() != samples.size() || samples.payload.size() != samples.size() ||
        !name.starts_with(system) || !name.substr(system.size()).starts_with(':'))
        return {};
    name.remove_prefix(system.size() + 1);
    return name.substr(0, name.find_first_of(":/"));
}

bool isThinned(const Event& event) {
    return std::ranges::any_of(event.samples.weight, [](Weight weight) { return weight > 1; });
}

}  // namespace ember
