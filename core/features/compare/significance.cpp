#include "core/features/compare/significance.h"

#include "core/model/field_choice.h"
#include "core/query/filter/default_event.h"

#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <numbers>

namespace ember {
namespace {

// The scheduler reports running time at its ticks, which is a way of sampling.
bool isWhollyMeasured(const Recording& recording, EventId id) {
    const Event& event = recording.events()[id];
    if (event.name.starts_with("sched:sched_stat_") || event.name.starts_with("offcpu-time"))
        return !event.name.starts_with("sched:sched_stat_runtime") && event.unit == Unit::Time;
    const SampleTable& hits = recording.events()[recordedEventOf(recording, id)].samples;
    return !FieldChoice::of(event).value_or(FieldChoice()).weight.empty() && hits.totalWeight() == hits.size();
}

}  // namespace

EvidenceReader::EvidenceReader(const Recording& recording, EventId event, Weight period)
    : m_recording(recording), m_period(period) {
    const Event& own = recording.events()[event];
    if (own.unit == Unit::Time && (own.name == offCpuEventName || own.name == wallTimeEventName))
        readStates(event);
    else if (isWhollyMeasured(recording, event))
        m_method = Method::Measured;
}

// States are recognized by frame name, which survives export. Preemption depends on the rest of the machine, so those
// waits are treated as being as noisy as samples.
void EvidenceReader::readStates(EventId event) {
    for (const LocationId location : m_recording.locations().ids()) {
        const std::string& name = m_recording.functions()[m_recording.chains()[location].front()].name;
        if (name == "[sleeping]" || name == "[uninterruptible]" || name == "[running]")
            m_methodOfLeaf.add(Method::Measured);
        else
            m_methodOfLeaf.add(name == "[preempted]" || name == "[waiting for a CPU]" ? Method::Sampled
                                                                                      : Method::Running);
    }
    const SampleTable& samples = m_recording.events()[event].samples;
    Weight running = 0;
    for (std::size_t row = 0; row < samples.size(); ++row)
        running += methodOf(samples.stack[row]) == Method::Running ? samples.weight[row] : 0;
    const std::uint64_t count = m_recording.events()[defaultEvent(m_recording)].samples.totalCount();
    m_runPerSample = double(running) / double(std::max<std::uint64_t>(count, 1));
}

EvidenceReader::Method EvidenceReader::methodOf(StackId stack) const {
    return m_methodOfLeaf.empty() ? m_method : m_methodOfLeaf[m_recording.stacks()[stack].key];
}

Evidence EvidenceReader::of(const SampleTable& samples, std::size_t row) const {
    const Weight weight = samples.weight[row];
    const Method method = methodOf(samples.stack[row]);
    if (method == Method::Measured)
        return {weight, weight};
    const std::uint64_t count = std::max<std::uint64_t>(m_period > 1 ? weight / m_period : samples.countAt(row), 1);
    // One sample's running time is split into a row for each time that the thread was interrupted.
    const double each = std::max(double(weight) / double(count), method == Method::Running ? m_runPerSample : 0);
    return {weight, 0, double(weight) * each};
}

bool ChangeTest::isSignificant(const Evidence& before, const Evidence& after, std::size_t among) const {
    if (before.weight == 0 && after.weight == 0)
        return false;
    const double chance =
        before.measured == 0 && after.measured == 0 ? chanceOfSampled(before, after) : chanceOfMeasured(before, after);
    return chance * double(std::max<std::size_t>(among, 1)) < significanceLevel;
}

// One more sample on each side keeps the interval of a rare cost from being too narrow.
ChangeEstimate ChangeTest::estimate(const Evidence& before, const Evidence& after, std::size_t among) const {
    const bool isSampled = before.squares + after.squares > 0;
    const auto meanOf = [&](const Evidence& evidence, const Sampling& sampling) {
        const double squares = evidence.squares + (isSampled ? sampling.meanWeight * sampling.meanWeight : 0);
        return Mean{double(evidence.weight) * sampling.scale, squares * sampling.scale * sampling.scale};
    };
    ChangeEstimate estimate = ChangeEstimate::ofKnownNoise(meanOf(before, m_before), meanOf(after, m_after),
                                                           significanceLevel / double(std::max<std::size_t>(among, 1)));
    if (before.measured > 0 || after.measured > 0)
        estimate.widenBy(toleranceOf(before, after));
    return estimate;
}

double ChangeTest::toleranceOf(const Evidence& before, const Evidence& after) const {
    const double larger = std::max(double(before.measured) * m_before.scale, double(after.measured) * m_after.scale);
    return std::max(m_tolerance.share * larger, m_tolerance.amount);
}

// Only the part of the difference beyond the tolerance is tested against the sampling noise.
double ChangeTest::chanceOfMeasured(const Evidence& before, const Evidence& after) const {
    const double excess = std::abs(double(after.weight) * m_after.scale - double(before.weight) * m_before.scale) -
                          toleranceOf(before, after);
    if (excess <= 0)
        return 1;
    const double noise =
        std::hypot(std::sqrt(before.squares) * m_before.scale, std::sqrt(after.squares) * m_after.scale);
    return noise == 0 ? 0 : std::erfc(excess / noise / std::numbers::sqrt2);
}

// A binomial test: if the cost is unchanged, each sample falls on either side with odds given by their sampling rates.
double ChangeTest::chanceOfSampled(const Evidence& before, const Evidence& after) const {
    const auto squared = [](double number) { return number * number; };
    double earlier = double(before.weight) / m_before.meanWeight;
    double later = double(after.weight) / m_after.meanWeight;
    // Uneven sample weights reduce the effective number of samples.
    const double unevenness =
        (before.squares / squared(m_before.meanWeight) + after.squares / squared(m_after.meanWeight)) /
        (earlier + later);
    earlier /= unevenness;
    later /= unevenness;
    const double chance = 1 / (1 + (m_before.meanWeight * m_before.scale / (m_after.meanWeight * m_after.scale)));

    const double all = earlier + later;
    const double deviations = std::abs(earlier - (all * chance)) / std::sqrt(all * chance * (1 - chance));
    if (!(deviations > 2))  // a fast path for most costs, which are far from significant
        return 1;
    constexpr double manySamples = 1e6;  // from here on, use the much faster normal approximation
    double tail = std::erfc(deviations / std::numbers::sqrt2) / 2;
    if (all * std::min(chance, 1 - chance) < manySamples) {
        using Lenient =
            boost::math::policies::policy<boost::math::policies::promote_double<false>,
                                          boost::math::policies::evaluation_error<boost::math::policies::ignore_error>,
                                          boost::math::policies::overflow_error<boost::math::policies::ignore_error>>;
        tail = earlier > all * chance ? boost::math::ibeta(earlier, later + 1, chance, Lenient())
                                      : boost::math::ibeta(later, earlier + 1, 1 - chance, Lenient());
    }
    return 2 * tail;
}

}  // namespace ember
