#include "core/features/counters/slice.h"

#include "core/features/counters/counter_name.h"

#include <cmath>
#include <set>

namespace ember {
namespace {

constexpr double nanosecondsPerSecond = 1e9;

// Done for each scope, since the program and the system-wide count have separate clocks.
void addDurations(std::vector<Slice>& slices, const Counts& counts) {
    std::map<QString, std::set<double>> ends;
    for (const Counter& counter : counts.counters) {
        if (counter.context.time)
            ends[counter.context.scope].insert({0, *counter.context.time});
    }
    for (Slice& slice : slices) {
        std::optional<double> seconds = slice.context.time ? std::nullopt : counts.elapsedSeconds;
        if (slice.context.time > 0.0 && counts.leader.isEmpty())
            seconds = *slice.context.time - *std::prev(ends[slice.context.scope].find(*slice.context.time));
        if (seconds && !slice.has("duration_time"))
            slice.add("duration_time", *seconds * nanosecondsPerSecond, 100, true);
    }
}

bool namesArmPmu(const Counts& counts) {
    return std::ranges::any_of(counts.counters,
                               [](const Counter& counter) { return counter.event.startsWith("armv"); });
}

}  // namespace

void Slice::add(const QString& event, double value, double runningPercent, bool isShared) {
    m_readings[event].push_back({value, runningPercent, isShared});
}

bool Slice::isZero(const QString& event) const {
    return std::ranges::all_of(m_readings.value(event), [](const Reading& reading) { return reading.value == 0; });
}

// Events of one group have the same running time, and only their ratios are exact.
std::optional<Slice::Result> Slice::evaluate(const Formula& formula) const {
    std::vector<double> values;
    std::optional<double> groupPercent;
    bool isEstimate = false;
    for (const QString& event : formula.events()) {
        const auto found = m_readings.find(event);
        if (found == m_readings.end()) {
            values.push_back(NAN);
            continue;
        }
        const Reading reading = std::ranges::min(*found, {}, [&](const Reading& copy) {
            return groupPercent ? std::abs(copy.runningPercent - *groupPercent) : 0;
        });
        values.push_back(reading.value);
        isEstimate = isEstimate || reading.runningPercent < 100;
        if (!groupPercent && !reading.isShared)
            groupPercent = reading.runningPercent;
    }
    const double value = groupPercent ? formula.evaluate(values) : NAN;
    return std::isnan(value) ? std::nullopt : std::optional(Result{value, isEstimate});
}

std::vector<Slice> slicesOf(const Counts& counts) {
    const bool hasCoreTypes = isHybrid(counts);
    const bool isArm = counts.isArm.value_or(namesArmPmu(counts)) || assumesArm(counts);
    std::vector<Slice> slices;
    std::map<std::tuple<CountContext, QString, QString>, std::size_t> indexes;
    std::multimap<CountContext, const Counter*> times;
    for (const Counter& counter : counts.counters) {
        const CounterName name = CounterName::of(counter.event);
        if (!counter.isCounted() || name.isAlwaysZero())
            continue;
        const QString coreType = hasCoreTypes ? name.coreType : QString();
        const auto [entry, isNew] = indexes.try_emplace({counter.context, coreType, name.modifiers}, slices.size());
        if (isNew) {
            slices.emplace_back().context = counter.context;
            slices.back().coreType = coreType;
            slices.back().modifiers = name.modifiers;
        }
        slices[entry->second].add(isArm ? name.onArm : name.plain, normalValueOf(counter), counter.runningPercent);
        if (name.isClock() || name.plain == "duration_time")
            times.emplace(counter.context, &counter);
    }
    // Times are shared by all core types, and the clocks ignore modifiers.
    for (Slice& slice : slices) {
        for (auto [time, end] = times.equal_range(slice.context); time != end; ++time) {
            if (const QString event = CounterName::of(time->second->event).plain; !slice.has(event))
                slice.add(event, normalValueOf(*time->second), 100, true);
        }
    }
    addDurations(slices, counts);
    return slices;
}

bool isHybrid(const Counts& counts) {
    QString seen;
    return std::ranges::any_of(counts.counters, [&](const Counter& counter) {
        const QString type = CounterName::of(counter.event).coreType;
        if (seen.isEmpty())
            seen = type;
        return type.startsWith("cpu_") || (!type.isEmpty() && type != seen);
    });
}

// On x86 neither code counts anything.
bool assumesArm(const Counts& counts) {
    const auto hasCodeOf = [&](const char* event) {
        return std::ranges::any_of(counts.counters, [&](const Counter& counter) {
            const CounterName name = CounterName::of(counter.event);
            return name.onArm == event && name.plain != event && counter.value > 0;
        });
    };
    return !counts.isArm && hasCodeOf("cycles") && hasCodeOf("instructions") && !namesArmPmu(counts);
}

// Without a unit, old versions print milliseconds with six decimals, and new ones whole nanoseconds.
double normalValueOf(const Counter& counter) {
    const bool isInMilliseconds =
        counter.unit == "msec" || (counter.unit.isEmpty() && counter.value != std::floor(counter.value));
    return double(counter.value) * (isInMilliseconds && CounterName::of(counter.event).isClock() ? 1e6 : 1);
}

}  // namespace ember
