#include "core/features/compare/evidence.h"

#include "core/model/field_choice.h"
#include "core/query/filter/default_event.h"

#include <algorithm>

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

}  // namespace ember
