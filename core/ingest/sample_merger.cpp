#include "core/ingest/sample_merger.h"

namespace ember {
namespace {

// Room that is never touched costs nothing, while each doubling copies the column into fresh pages.
template <class Value>
void push(std::vector<Value>& column, Value value) {
    constexpr std::size_t large = 1 << 16;
    if (column.size() == large) [[unlikely]] {
        column.reserve(64 * large);
        adviseHugePages(column.data(), column.capacity() * sizeof value);
    }
    column.push_back(value);
}

}  // namespace

void SampleMerger::merge(const DecodedBlock& block) {
    m_merged.anomalies += block.anomalies;
    m_rowCount += block.samples.size() + block.counters.size();
    if (m_rowCount > INT32_MAX)
        throw Error(Tr::tr("it has more than two billion samples, which is the limit"));
    auto newFrames = block.frames.begin();
    Counters counters = block.counters;
    const std::uint32_t firstBranch = addBranches(block.branches);
    for (const DecodedSample& decoded : block.samples) {
        DecodedSample sample = decoded;
        sample.branches.first += firstBranch;
        if (sample.payload != PayloadId::Empty)
            sample.payload = m_merged.payloads.add(block.payloads[sample.payload]);
        m_frames.resize(sample.keptFrames);
        m_frames.insert(m_frames.end(), newFrames, newFrames + sample.newFrames);
        newFrames += sample.newFrames;
        m_path.resize(std::min<std::size_t>(m_path.size(), sample.keptFrames + 1));
        if (&decoded != &block.samples.back() && newFrames != block.frames.end()) {
            if (const std::size_t fork = std::next(&decoded)->keptFrames; fork < m_path.size())
                m_stacks.prefetch(m_path[fork], *newFrames);
        }
        const Counters own = counters.first(sample.counters);
        counters = counters.subspan(sample.counters);

        if (sample.role == DecodedSample::Role::AwaitsUserFrames) {
            m_waiting[{sample.thread, sample.cookie}].push_back({sample, m_frames, {own.begin(), own.end()}});
            continue;
        }
        for (const LocationId frame : std::span(m_frames).subspan(m_path.size() - 1))
            m_path.push_back(m_stacks.child(m_path.back(), frame));
        if (sample.role == DecodedSample::Role::Whole) {
            add(sample, m_path.back(), own);
            continue;
        }
        // Kept, since more of its samples may follow from the buffer of a CPU that the thread ran on before.
        m_deferredStacks[{sample.thread, sample.cookie}] = m_path.back();
        if (const auto waiting = m_waiting.extract({sample.thread, sample.cookie}))
            complete(waiting.mapped(), m_path.back());
    }
}

MergedSamples SampleMerger::finish(const EventList& events, LocationId lostUserStack) && {
    for (const auto& [key, samples] : m_waiting) {
        const auto deferred = m_deferredStacks.find(key);
        complete(samples,
                 deferred != m_deferredStacks.end() ? deferred->second : m_stacks.child(StackId::Empty, lostUserStack));
    }
    addReadings(events);
    m_merged.stacks = std::move(m_stacks).finish();
    while (m_merged.samples.size() < events.all().size())
        m_merged.samples.add({});
    for (SampleTable& samples : m_merged.samples)
        samples.sortByTime();
    return std::move(m_merged);
}

std::uint32_t SampleMerger::addBranches(std::span<const TakenBranch> branches) {
    const std::size_t first = m_merged.branches.size();
    if (first + branches.size() > INT32_MAX)
        throw Error(Tr::tr("it has more than two billion branch records, which is the limit"));
    m_merged.branches.insert(m_merged.branches.end(), branches.begin(), branches.end());
    return static_cast<std::uint32_t>(first);
}

void SampleMerger::complete(const std::vector<WaitingSample>& samples, StackId userStack) {
    for (const WaitingSample& waiting : samples) {
        StackId stack = userStack;
        for (const LocationId frame : waiting.kernelFrames)
            stack = m_stacks.child(stack, frame);
        add(waiting.sample, stack, waiting.counters);
    }
}

void SampleMerger::add(const DecodedSample& sample, StackId stack, Counters counters) {
    if (counters.empty())
        addRow(sample.event, *sample.attr, sample, stack, sample.weight);
    for (const CounterValue& counter : counters)
        m_readings.push_back({sample, stack, counter});
}

// An event's optional columns go by its own attr, so that they are whole whoever's sample a row comes from.
void SampleMerger::addRow(EventId event, const EventAttr& attr, const DecodedSample& sample, StackId stack,
                          Weight weight) {
    constexpr Weight impossible = Weight{1} << 56U;  // two years in nanoseconds; one such would dwarf all the rest
    if (weight >= impossible) [[unlikely]] {
        m_merged.anomalies.count(Anomaly::DamagedRecords);
        return;
    }
    while (m_merged.samples.size() <= raw(event))
        m_merged.samples.add({});
    SampleTable& samples = m_merged.samples[event];
    push(samples.stack, stack);
    push(samples.thread, sample.thread);
    push(samples.weight, weight);
    if (attr.fields.has(SampleField::Time))
        push(samples.time, sample.time);
    if (attr.fields.has(SampleField::CpuNumber))
        push(samples.cpu, sample.cpu);
    if (attr.fields.has(SampleField::BranchStack))
        push(samples.branches, sample.branches);
    if (attr.type == EventType::Tracepoint && attr.fields.has(SampleField::Raw))
        push(samples.payload, event == sample.event ? sample.payload : PayloadId::Empty);
}

void SampleMerger::addReadings(const EventList& events) {
    std::ranges::stable_sort(m_readings, {}, [](const Reading& reading) { return reading.sample.time; });
    HashMap<std::pair<std::uint64_t, ThreadId>, std::uint64_t> lastTotals;
    for (const auto& [sample, stack, counter] : m_readings) {
        const std::optional<EventId> event = counter.id == 0 ? sample.event : events.withId(counter.id);
        // A counter that threads inherit has a total for each of them.
        const ThreadId owner = sample.attr->flags.has(AttrFlag::Inherit) ? sample.thread : ThreadId{};
        const std::uint64_t last = std::exchange(lastTotals[{counter.id, owner}], counter.total);
        if (!event) {
            m_merged.anomalies.count(Anomaly::DamagedRecords);
            continue;
        }
        m_merged.runningTimes.add(*event, *sample.attr, counter, raw(sample.thread));
        if (counter.total > last)
            addRow(*event, events[*event], sample, stack, counter.total - last);
    }
}

}  // namespace ember
