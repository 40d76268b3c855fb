#include "core/ingest/sample_merger.h"

namespace ember {
namespace {

// Reserves generously: untouched memory is free, while each doubling copies the column into fresh pages. Huge pages
// would gain little here, and all workers would wait while one is cleared.
template <class Value>
void push(std::vector<Value>& column, Value value) {
    constexpr std::size_t large = 1 << 16;
    if (column.size() == large) [[unlikely]]
        column.reserve(64 * large);
    column.push_back(value);
}

}  // namespace

void MergedSamples::renumber(Compaction<ThreadId>& threads, Compaction<LocationId>& locations) {
    for (SampleTable& table : samples) {
        for (ThreadId& thread : table.thread)
            threads.keep(thread);
    }
    for (auto& row : std::span(stacks).subspan(1))
        locations.keep(row.key);
    for (TakenBranch& branch : branches) {
        locations.keep(branch.from);
        locations.keep(branch.to);
    }
}

void SampleMerger::merge(const DecodedBlock& block) {
    m_merged.anomalies += block.anomalies;
    m_rowCount += block.samples.size() + block.counters.size();
    if (m_rowCount > INT32_MAX)
        throw Error(Tr::tr("the recording exceeds the limit of two billion samples"));
    Table<StackId, StackId> ids = findKnown(block.stacks);
    StackId row{1};
    for (const DecodedSample& sample : block.samples) {
        if (sample.role == DecodedSample::Role::UsesCache)
            m_stacks.prefetch(block.callers->stacks[sample.slot], sample.leaf);
    }
    auto kernelFrames = block.kernelFrames.begin();
    Counters counters = block.counters;
    const std::uint32_t firstBranch = addBranches(block.branches);
    const std::uint32_t firstAccess = addAccesses(block.accesses);
    std::span<const UnwoundSample> unwound = block.unwound;
    if (!unwound.empty())
        m_joiner.advance(block.follows, [this](const StackJoiner::Verdict& verdict) { join(verdict); });
    for (std::uint32_t index = 0; DecodedSample sample : block.samples) {
        const bool isUnwound = !unwound.empty() && unwound.front().sample == index;
        ++index;
        sample.branches.first += firstBranch;
        sample.access += firstAccess;
        if (sample.payload != PayloadId::Empty)
            sample.payload = m_merged.payloads.add(block.payloads[sample.payload]);
        const Counters own = counters.first(sample.counters);
        counters = counters.subspan(sample.counters);

        if (sample.role == DecodedSample::Role::UsesCache) {
            add(sample, m_stacks.child(block.callers->stacks[sample.slot], sample.leaf), own);
            continue;
        }
        if (sample.role == DecodedSample::Role::AwaitsUserFrames) {
            const auto first = std::exchange(kernelFrames, kernelFrames + sample.kernelFrames);
            m_waiting[{sample.thread, sample.cookie}].push_back(
                {sample, {first, kernelFrames}, {own.begin(), own.end()}});
            continue;
        }
        for (; row <= sample.stack; row = StackId(raw(row) + 1)) {
            const auto [parent, frame] = block.stacks[row];
            if (ids[row] == StackId::Empty)
                ids[row] = m_stacks.child(ids[parent], frame);
        }
        const StackId stack = ids[sample.stack];
        if (sample.role == DecodedSample::Role::FillsCache)
            block.callers->stacks[sample.slot] = m_stacks.rows()[stack].parent;
        if (isUnwound) {
            addUnwound(block, unwound.front(), sample, stack, own);
            unwound = unwound.subspan(1);
            continue;
        }
        if (sample.role != DecodedSample::Role::UserFrames) {
            add(sample, stack, own);
            continue;
        }
        addDeferred({sample.thread, sample.cookie}, stack);
    }
}

// It is kept, since more of its samples may follow from the buffer of a CPU that the thread ran on before.
void SampleMerger::addDeferred(Cookie cookie, StackId userStack) {
    m_deferredStacks[cookie] = userStack;
    if (const auto waiting = m_waiting.extract(cookie))
        complete(waiting.mapped(), userStack);
}

void SampleMerger::addUnwound(const DecodedBlock& block, const UnwoundSample& unwound, const DecodedSample& sample,
                              StackId stack, Counters counters) {
    const std::size_t row = samplesOf(sample.event).size();
    add(sample, stack, counters);
    if (!counters.empty() || samplesOf(sample.event).size() == row)
        return;
    if (unwound.joinedFrames > 0) {
        markJoined(sample.event, row, unwound.joinedFrames);
    } else if (sample.attr->fields.has(SampleField::Time)) {
        m_joiner.add(raw(sample.thread),
                     {sample.time, unwound.sighting,
                      std::span(*block.unwoundFrames).subspan(unwound.firstFrame, unwound.frameCount),
                      block.unwoundFrames, (std::uint64_t{raw(sample.event)} << 32U) | row});
    }
}

// The callers take the place of the gap at the root.
void SampleMerger::join(const StackJoiner::Verdict& verdict) {
    if (verdict.callers.empty())
        return;
    const auto event = EventId(verdict.ticket >> 32U);
    const auto row = std::uint32_t(verdict.ticket);
    StackId& stack = samplesOf(event).stack[row];
    m_innerFrames.clear();
    for (; m_stacks.rows()[stack].parent != StackId::Empty; stack = m_stacks.rows()[stack].parent)
        m_innerFrames.push_back(m_stacks.rows()[stack].key);
    stack = StackId::Empty;
    for (const StackFrame& caller : verdict.callers | std::views::reverse)
        stack = m_stacks.child(stack, LocationId(caller.code));
    for (const LocationId frame : m_innerFrames | std::views::reverse)
        stack = m_stacks.child(stack, frame);
    markJoined(event, row, verdict.callers.size());
}

// The column gets its full length in `take`.
void SampleMerger::markJoined(EventId event, std::size_t row, std::size_t frames) {
    std::vector<std::uint32_t>& joined = samplesOf(event).joined;
    joined.resize(std::max(joined.size(), row + 1));
    joined[row] = std::uint32_t(frames);
}

void SampleMerger::merge(const MergedSamples& earlier) {
    m_merged.anomalies += earlier.anomalies;
    Table<StackId, StackId> ids(earlier.stacks.size());
    for (const StackId row : IdRange<StackId>{StackId{1}, StackId(ids.size())})
        ids[row] = m_stacks.child(ids[earlier.stacks[row].parent], earlier.stacks[row].key);
    const std::uint32_t firstBranch = addBranches(earlier.branches);
    const auto translate = [&]<class Value>(Value& value) {
        if constexpr (std::same_as<Value, StackId>)
            value = ids[value];
        else if constexpr (std::same_as<Value, BranchRun>)
            value.first += firstBranch;
        else if constexpr (std::same_as<Value, PayloadId>)
            value = m_merged.payloads.add(earlier.payloads[value]);
    };
    for (const EventId event : earlier.samples.ids()) {
        SampleTable samples = earlier.samples[event];
        forEachSampleColumn([&](const auto& column) { std::ranges::for_each(samples.*column.values, translate); });
        samplesOf(event).append(samples);
    }
}

MergedSamples SampleMerger::take(const EventList& events, LocationId lostUserStack) {
    for (const auto& [key, samples] : m_waiting) {
        const auto deferred = m_deferredStacks.find(key);
        complete(samples,
                 deferred != m_deferredStacks.end() ? deferred->second : m_stacks.child(StackId::Empty, lostUserStack));
    }
    addReadings(events);
    m_joiner.flush([this](const StackJoiner::Verdict& verdict) { join(verdict); });
    m_merged.stacks = std::move(m_stacks).finish();
    while (m_merged.samples.size() < events.all().size())
        m_merged.samples.add({});
    for (SampleTable& samples : m_merged.samples) {
        samples.joined.resize(samples.joined.empty() ? 0 : samples.size());
        samples.sortByTime();
    }
    SampleMerger taken = std::exchange(*this, {});
    m_lastTotals = std::move(taken.m_lastTotals);
    return std::move(taken.m_merged);
}

void SampleMerger::keepCounterTotals(const Compaction<ThreadId>& threads) {
    for (const auto& [counter, total] : std::exchange(m_lastTotals, {})) {
        const auto& [id, owner] = counter;
        if (const std::optional<ThreadId> kept = owner ? threads.newIdOf(*owner) : std::nullopt; kept || !owner)
            m_lastTotals[{id, kept}] = total;
    }
}

SampleTable& SampleMerger::samplesOf(EventId event) {
    while (m_merged.samples.size() <= raw(event))
        m_merged.samples.add({});
    return m_merged.samples[event];
}

// Along a stack each cache miss waits for the one before. Rows of one depth are independent, so their misses overlap.
Table<StackId, StackId> SampleMerger::findKnown(const StackTable& stacks) {
    Table<StackId, std::uint32_t> depths(stacks.size());
    for (const StackId row : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        const std::uint32_t level = depths[stacks[row].parent];
        depths[row] = level + 1;
        if (level == m_levels.size())
            m_levels.emplace_back();
        m_levels[level].push_back(row);
    }
    Table<StackId, StackId> ids(stacks.size());
    const StackTable& known = m_stacks.rows();
    for (std::vector<StackId>& level : m_levels) {
        // Whether a row follows its parent cannot be predicted, so the others are gathered without a branch.
        std::size_t forks = 0;
        for (const StackId row : level) {
            const auto [parent, frame] = stacks[row];
            if (ids[parent] == StackId::Empty && parent != StackId::Empty)
                continue;
            const auto next = StackId(std::min<std::size_t>(raw(ids[parent]) + 1, known.size() - 1));
            ids[row] = next;
            level[forks] = row;
            forks += int(known[next].parent != ids[parent]) | int(known[next].key != frame);
        }
        level.resize(forks);
        for (const StackId row : level)
            m_stacks.prefetch(ids[stacks[row].parent], stacks[row].key);
        for (const StackId row : level) {
            ids[row] = m_stacks.find(ids[stacks[row].parent], stacks[row].key);
            __builtin_prefetch(&known[ids[row]] + 1);
        }
        level.clear();
    }
    return ids;
}

std::uint32_t SampleMerger::addBranches(std::span<const TakenBranch> branches) {
    const std::size_t first = m_merged.branches.size();
    if (first + branches.size() > INT32_MAX)
        throw Error(Tr::tr("the recording exceeds the limit of two billion branch records"));
    m_merged.branches.insert(m_merged.branches.end(), branches.begin(), branches.end());
    return static_cast<std::uint32_t>(first);
}

std::uint32_t SampleMerger::addAccesses(std::span<const SampledAccess> accesses) {
    if (m_waiting.empty() && m_readings.empty())
        m_accesses.clear();
    m_accesses.insert(m_accesses.end(), accesses.begin(), accesses.end());
    return std::uint32_t(m_accesses.size() - accesses.size());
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

// An event's optional columns follow its own attr, so that they are complete even for rows from a leader's sample.
void SampleMerger::addRow(EventId event, const EventAttr& attr, const DecodedSample& sample, StackId stack,
                          Weight weight) {
    constexpr Weight impossible = Weight{1} << 56U;  // two years in nanoseconds; it would dwarf all others
    if (weight >= impossible) [[unlikely]] {
        m_merged.anomalies.count(Anomaly::DamagedRecords);
        return;
    }
    SampleTable& samples = samplesOf(event);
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
    if (SampledAccess::isRecordedBy(attr)) [[unlikely]] {
        const SampledAccess access = event == sample.event ? m_accesses[sample.access] : SampledAccess();
        push(samples.dataAddress, access.address);
        push(samples.latency, access.latency);
        push(samples.dataSource, access.source);
    }
}

void SampleMerger::addReadings(const EventList& events) {
    std::ranges::stable_sort(m_readings, {}, [](const Reading& reading) { return reading.sample.time; });
    for (const auto& [sample, stack, counter] : m_readings) {
        const std::optional<EventId> event = counter.id == 0 ? sample.event : events.withId(counter.id);
        const auto owner = sample.attr->flags.has(AttrFlag::Inherit) ? std::optional(sample.thread) : std::nullopt;
        const std::uint64_t last = std::exchange(m_lastTotals[{counter.id, owner}], counter.total);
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
