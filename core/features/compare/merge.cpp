#include "core/features/compare/merge.h"

#include "core/features/compare/event_matching.h"
#include "core/features/compare/pairing.h"
#include "core/heap/resident_sets.h"
#include "core/model/core_types.h"
#include "core/model/thread_splitting.h"
#include "core/model/validation.h"
#include "core/table/mapped.h"

#include <ranges>

namespace ember {
namespace {

std::uint64_t gapBetween(std::uint64_t a, std::uint64_t b) {
    return std::max(a, b) - std::min(a, b);
}

// An event has one format for all its payloads, but kernels lay the fields out differently.
bool haveSameLayout(const TraceFormat* a, const TraceFormat* b) {
    const auto placeOf = [](const TraceField& field) { return std::tie(field.name, field.offset, field.size); };
    return a && b ? a->order == b->order && std::ranges::equal(a->fields, b->fields, {}, placeOf, placeOf) : a == b;
}

// A hybrid CPU's sum over its kinds of core is derived, yet it is what another CPU records. A derived time is not.
bool areAlike(const Event& a, const Event& b) {
    return (a.isDerived == b.isDerived || a.unit != Unit::Time) && a.samples.hasDuration == b.samples.hasDuration &&
           measureTheSame(a, b) && haveSameLayout(a.format.get(), b.format.get());
}

double runningShareOfBoth(const Event& a, const Event& b) {
    const auto first = double(a.samples.totalWeight());
    const auto second = double(b.samples.totalWeight());
    const bool isKnown = a.runningShare > 0 && b.runningShare > 0 && first + second > 0;
    return isKnown ? (first + second) / ((first / a.runningShare) + (second / b.runningShare)) : 0;
}

Origin sharedBy(const Table<SourceId, Origin>& sources) {
    Origin shared = *sources.begin();
    const auto keepIfShared = [&](auto field) {
        if (std::ranges::any_of(sources, [&](const Origin& source) { return source.*field != shared.*field; }))
            shared.*field = {};
    };
    keepIfShared(&Origin::commandLine);
    keepIfShared(&Origin::cpuCount);
    for (const auto text :
         {&Origin::host, &Origin::kernelRelease, &Origin::architecture, &Origin::cpuModel, &Origin::perfVersion})
        keepIfShared(text);
    shared.name.clear();
    shared.pauses.clear();
    shared.residentSets.clear();
    shared.repetition.reset();
    shared.mayHaveUnmarkedPauses = std::ranges::any_of(sources, &Origin::mayHaveUnmarkedPauses);
    return shared;
}

}  // namespace

Identities MergedFunctions::add(const Recording& recording) {
    Table<FunctionId, std::uint64_t> offsets(recording.functions().size());
    for (const LocationId location : recording.locations().ids())
        offsets[recording.chains()[location].front()] = raw(recording.locations()[location].offset);
    std::map<std::pair<ModuleId, std::string_view>, std::vector<FunctionId>> namesakes;
    for (const FunctionId id : recording.functions().ids())
        namesakes[{recording.functions()[id].module, recording.functions()[id].fullName()}].push_back(id);

    Identities identities = identitiesOf(recording);
    for (const auto& [name, ids] : namesakes) {
        std::vector<Definition> added = mapped(ids, [&](FunctionId id) {
            const Function& function = recording.functions()[id];
            return Definition{recording.moduleOf(id).buildId, function.file, function.line, offsets[id]};
        });
        match(added, m_known[{identities[ids.front()].family, std::string(name.second)}]);
        for (std::size_t index = 0; index < ids.size(); ++index)
            identities[ids[index]].row = added[index].row;
    }
    return identities;
}

// Builds may lie in different folders, and have the function at different lines.
void MergedFunctions::match(std::vector<Definition>& added, std::vector<Definition>& known) {
    using Score = std::tuple<std::size_t, std::uint64_t, std::uint64_t>;
    const bool isUnique = added.size() == 1 && known.size() == 1;
    const IndexPairs pairs = pairBest(added.size(), known.size(), [&](std::size_t first, std::size_t second) {
        const Definition& a = added[first];
        const Definition& b = known[second];
        const bool isSameBuild = !a.buildId.empty() && a.buildId == b.buildId;
        const std::size_t shared = sharedTailOf(a.file, b.file);
        bool fits = shared > 0;
        if (a.file.empty() != b.file.empty())
            fits = isUnique || isSameBuild;
        else if (isSameBuild)
            fits = a.file == b.file && (a.line == b.line || a.line == 0 || b.line == 0);
        const Score score{shared, ~gapBetween(a.line, b.line), ~gapBetween(a.offset, b.offset)};
        return fits ? std::optional(score) : std::nullopt;
    });
    std::vector<bool> isKnown(added.size());
    for (const auto& [first, second] : pairs) {
        added[first].row = known[second].row;
        isKnown[first] = true;
    }
    for (std::size_t index = 0; index < added.size(); ++index) {
        if (!isKnown[index]) {
            added[index].row = m_rowCount++;
            known.push_back(added[index]);
        }
    }
}

void Merger::add(const Recording& recording, const std::string& name) {
    place(recording, name, 0);
}

void Merger::addRun(const Recording& run, const Trial& trial) {
    const SourceId source{static_cast<std::uint32_t>(m_all.sources.size())};
    const Nanoseconds elapsed = run.timeSpan().value_or(TimeSpan()).length();
    place(run, "run-" + std::to_string(raw(source) + 1), m_endOfRuns);
    m_all.sources[source].repetition = Repetition{elapsed, trial};
    m_endOfRuns += elapsed + 1;
}

void Merger::place(const Recording& recording, const std::string& name, Nanoseconds start) {
    Measurements part = recording.measurements();
    m_names.add(recording, m_functions.add(recording)).applyTo(part);
    const std::size_t earlierSources = m_all.sources.size();
    const Shift shift{recording.timeSpan().value_or(TimeSpan()).first, start};
    for (TimeSpan& pause : part.origin.pauses)
        shift(pause.first), shift(pause.last);
    addSources(part, name);
    for (Origin& source : m_all.sources | std::views::drop(earlierSources)) {
        for (ResidentSet& set : source.residentSets)
            shift(set.time);
        endResidentSetsAt(source.residentSets, start + recording.timeSpan().value_or(TimeSpan()).length());
    }

    forEachValue<ThreadId>(part, [&](ThreadId& thread) { thread = ThreadId(raw(thread) + m_all.threads.size()); });
    forEachValue<BranchRun>(part, [&](BranchRun& run) { run.first += std::uint32_t(m_all.branches.size()); });
    forEachValue<PayloadId>(part, [&](PayloadId& payload) { payload = m_all.payloads.add(part.payloads[payload]); });
    const Table<LabelSetId, LabelSetId> labelSets = m_labels.add(part.labels);
    forEachValue<LabelSetId>(part, [&](LabelSetId& labels) { labels = labelSets[labels]; });
    for (Event& event : part.events) {
        std::ranges::for_each(event.samples.time, shift);
        addEvent(std::move(event), earlierSources);
    }
    addThreads(part, shift);
    m_all.branches.insert(m_all.branches.end(), part.branches.begin(), part.branches.end());
    m_all.variables.merge(part.variables);
    m_all.anomalies += part.anomalies;
    m_all.anomalies.forgetOffsets();
}

void Merger::addSources(Measurements& part, const std::string& name) {
    if (part.sources.empty())
        part.sources[part.sources.add(part.origin)].name = name;
    for (Thread& thread : part.threads)
        thread.source = SourceId(raw(thread.source) + m_all.sources.size());
    for (Origin& source : part.sources) {
        const std::string wanted = source.name;
        for (int copy = 2; std::ranges::count(m_all.sources, source.name, &Origin::name) > 0; ++copy)
            source.name = wanted + " (" + std::to_string(copy) + ')';
        m_all.sources.add(std::move(source));
    }
}

void Merger::addThreads(Measurements& part, Shift shift) {
    Schedule& schedule = m_all.schedule;
    if (!part.schedule.isEmpty()) {
        schedule.hasWakeups = part.schedule.hasWakeups && (schedule.isEmpty() || schedule.hasWakeups);
        schedule.hasPreemptFlag = part.schedule.hasPreemptFlag && (schedule.isEmpty() || schedule.hasPreemptFlag);
    }
    for (StateInterval& interval : part.schedule.intervals.all())
        shift(interval.start), shift(interval.end);
    for (const ThreadId thread : part.schedule.intervals.threads())
        schedule.intervals.edit(ThreadId(raw(thread) + m_all.threads.size()))
            .swap(part.schedule.intervals.edit(thread));
    for (Thread& thread : part.threads) {
        for (EarlierName& earlier : thread.earlierNames)
            shift(earlier.until);
        m_all.threads.add(std::move(thread));
    }
}

void Merger::addEvent(Event event, std::size_t earlierSources) {
    const bool lacksTimes = event.samples.time.size() != event.samples.size();
    std::vector<StackKind> stackKinds(earlierSources);
    for (std::size_t source = earlierSources; source < m_all.sources.size(); ++source)
        stackKinds.push_back(event.stackKindOf(SourceId(source - earlierSources)));
    // One recording may hold an event twice, at different rates. Adding those up would count everything double.
    const auto isFree = [&](const Event& other) {
        return other.samples.size() == 0 || raw(other.samples.thread.back()) < m_all.threads.size();
    };
    const auto alike =
        std::ranges::find_if(m_all.events, [&](const Event& other) { return isFree(other) && areAlike(other, event); });
    if (alike == m_all.events.end()) {
        event.stackKindOfSource = std::move(stackKinds);
        m_all.events.add(std::move(event));
        m_lacksTimes.add(lacksTimes);
        return;
    }
    if (alike->isDerived != event.isDerived) {
        m_recordedSums.insert(event.isDerived ? event.name : std::exchange(alike->name, event.name));
        alike->isDerived = false;
    }
    if (lacksTimes)
        m_lacksTimes[EventId(alike - m_all.events.begin())] = true;
    std::ranges::copy(alike->stackKindOfSource | std::views::take(earlierSources), stackKinds.begin());
    alike->stackKindOfSource = std::move(stackKinds);
    rescale(event, alike->decimals);
    rescale(*alike, event.decimals);
    alike->runningShare = runningShareOfBoth(*alike, event);
    if (alike->samples.totalWeight() > UINT64_MAX - event.samples.totalWeight() ||
        alike->samples.totalCount() > UINT64_MAX - event.samples.totalCount())
        throw weightsPastTheLimit();
    alike->samples.append(event.samples);
    alike->isSummed = alike->isSummed || event.isSummed;
    alike->sampledEvery = std::max(alike->sampledEvery, event.sampledEvery);
    alike->hasSkid = alike->hasSkid || event.hasSkid;
    alike->stackCopySize = std::max(alike->stackCopySize, event.stackCopySize);
    if (alike->stackKind == StackKind::None)
        alike->stackKind = event.stackKind;
}

// A sample without a time cannot look up its thread's name, so each name needs its own thread row.
void Merger::splitAtRenamings() {
    std::vector<ThreadSplit> splits;
    for (const ThreadId thread : m_all.threads.ids()) {
        for (const EarlierName& earlier : m_all.threads[thread].earlierNames)
            splits.push_back({thread, earlier.until, m_all.threads[thread].program});
    }
    splitThreads(m_all, splits);
}

Recording Merger::finish() && {
    const auto losesTimes = [&](EventId id) { return m_lacksTimes[id] && !m_all.events[id].samples.time.empty(); };
    if (std::ranges::any_of(m_all.events.ids(), losesTimes))
        splitAtRenamings();
    for (const EventId id : m_all.events.ids()) {
        Event& event = m_all.events[id];
        if (m_lacksTimes[id])
            event.samples.time.clear();
        event.samples.sortByTime();
        event.isDerived = event.isDerived || m_recordedSums.contains(nameAcrossCores(event.name));
        const auto isUsual = [&](ThreadId thread) {
            return event.stackKindOf(m_all.threads[thread].source) == event.stackKind;
        };
        if (std::ranges::all_of(event.samples.thread, isUsual))
            event.stackKindOfSource.clear();
    }
    std::ranges::stable_sort(m_all.events, {}, &Event::isDerived);
    m_all.labels = std::move(m_labels).finish();
    m_all.origin = sharedBy(m_all.sources);
    return m_names.recordingOf(std::move(m_all));
}

}  // namespace ember
