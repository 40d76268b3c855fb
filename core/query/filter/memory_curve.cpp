#include "core/query/filter/memory_curve.h"

#include "core/query/filter/selection.h"

#include <set>

namespace ember {
namespace {

Table<NodeId, std::uint8_t> nodesUnder(const CallTree& tree, std::optional<FunctionId> function) {
    Table<NodeId, std::uint8_t> isUnder(tree.size());
    for (const NodeId node : tree.descendants(NodeId::Root))
        isUnder[node] = !function || tree.function(node) == function || isUnder[tree.parent(node)];
    return isUnder;
}

}  // namespace

std::uint64_t MemoryCurve::bytesAt(Nanoseconds time) const {
    const auto next = std::ranges::upper_bound(steps, time, {}, &Step::time);
    return next == steps.begin() ? 0 : std::prev(next)->bytes;
}

MemoryCurve::Step MemoryCurve::peakWithin(TimeRange range) const {
    Step highest{range.from, bytesAt(range.from)};
    for (auto step = std::ranges::lower_bound(steps, range.from, {}, &Step::time);
         step != steps.end() && step->time <= range.to; ++step)
        highest = step->bytes > highest.bytes ? *step : highest;
    return highest;
}

std::optional<HeapLedger> HeapLedger::of(const Recording& recording, MemoryKind kind) {
    const auto timed = [&](HeapMeasure measure) -> const SampleTable* {
        const std::optional<EventId> event = HeapEvent{kind, measure}.in(recording);
        const SampleTable* samples = event ? &recording.events()[*event].samples : nullptr;
        return samples && samples->time.size() == samples->size() ? samples : nullptr;
    };
    const HeapLedger ledger{timed(HeapMeasure::Allocated), timed(HeapMeasure::Freed), timed(HeapMeasure::Leaked),
                            recording.timeSpan().value_or(TimeSpan()).first};
    return ledger.allocated && ledger.freed && ledger.leaked ? std::optional(ledger) : std::nullopt;
}

void HeapLedger::replay(TimeRange range, const Predicate& counts,
                        const std::function<void(const Entry&)>& visit) const {
    const auto timeOf = [this](const Entry& entry, Nanoseconds sampled) {
        return sampled - start + (entry.samples == leaked ? 1 : 0);  // a leak is alive at its process's last moment
    };
    const auto isLeft = [](const Entry& entry) { return entry.row < entry.samples->size(); };
    const auto moveTo = [&](Entry& entry, std::size_t row) {
        entry.row = row;
        entry.time = isLeft(entry) ? timeOf(entry, entry.samples->time[row]) : UINT64_MAX;
    };
    std::array next{Entry{.samples = allocated, .isGain = true}, Entry{.samples = freed}, Entry{.samples = leaked}};
    for (Entry& entry : next) {
        const auto& times = entry.samples->time;
        const auto isEarlier = [&](Nanoseconds time) { return timeOf(entry, time) < range.from; };
        moveTo(entry, std::ranges::partition_point(times, isEarlier) - times.begin());
    }
    while (true) {
        Entry& entry = *std::ranges::min_element(next, {}, &Entry::time);
        if (!isLeft(entry) || entry.time > range.to)
            return;
        if (counts(*entry.samples, entry.row))
            visit(entry);
        moveTo(entry, entry.row + 1);
    }
}

MemoryCurve HeapLedger::curveOf(const Predicate& counts) const {
    MemoryCurve curve;
    Balance alive;
    replay(always, counts, [&](const Entry& entry) {
        alive.add(entry.bytes(), entry.isGain);
        if (curve.steps.empty() || curve.steps.back().time != entry.time)
            curve.steps.push_back({entry.time});
        curve.steps.back().bytes = alive.surplus();
    });
    return curve;
}

// A thread that is chosen by name counts throughout, or a block that outlives the name would never be freed.
HeapLedger::Predicate ledgerRowsUnder(const Recording& recording, const Filter& filter, const CallTree& tree,
                                      std::optional<FunctionId> through) {
    return [&tree, threads = AllowedThreads(recording, filter), labels = allowedLabelSets(recording.labels(), filter),
            nodes = nodesUnder(tree, through)](const SampleTable& samples, std::size_t row) {
        return threads.ever(samples.thread[row]) && nodes[tree.nodeOf(samples.stack[row])] &&
               (labels.empty() || labels[samples.labelsAt(row)]);
    };
}

MemoryCurve aliveOverTime(const Recording& recording, const Filter& filter, const CallTree& tree, MemoryKind kind,
                          std::optional<FunctionId> through) {
    const std::optional<HeapLedger> ledger = HeapLedger::of(recording, kind);
    return ledger ? ledger->curveOf(ledgerRowsUnder(recording, filter, tree, through)) : MemoryCurve();
}

Table<ThreadId, std::uint8_t> threadsOfChosenProcesses(const Recording& recording, const Filter& filter) {
    const AllowedThreads allowed(recording, filter);
    std::set<ProcessKey> processes;
    for (const ThreadId thread : recording.threads().ids()) {
        if (allowed.ever(thread))
            processes.insert(recording.threads()[thread].process());
    }
    Table<ThreadId, std::uint8_t> isChosen;
    for (const Thread& thread : recording.threads())
        isChosen.add(processes.contains(thread.process()));
    return isChosen;
}

MemoryCurve residentOverTime(const Recording& recording, const Filter& filter) {
    const AllowedThreads allowed(recording, filter);
    HashMap<std::pair<SourceId, Pid>, std::uint64_t> bytesOfProcess;
    for (const ThreadId id : recording.threads().ids()) {
        if (const Thread& thread = recording.threads()[id]; allowed.ever(id))
            bytesOfProcess.try_emplace({thread.source, thread.pid});
    }
    // At first a step has only its change, modulo 2^64.
    MemoryCurve curve;
    const TimeSpan span = recording.timeSpan().value_or(TimeSpan());
    const auto add = [&](SourceId source, const Origin& origin) {
        for (const ResidentSet& set : origin.residentSets) {
            if (const auto process = bytesOfProcess.find({source, set.pid}); process != bytesOfProcess.end())
                curve.steps.push_back({std::clamp(set.time, span.first, span.last) - span.first,
                                       set.bytes - std::exchange(process->second, set.bytes)});
        }
    };
    if (recording.sources().empty())
        add({}, recording.origin());
    for (const SourceId source : recording.sources().ids())
        add(source, recording.sources()[source]);
    std::ranges::stable_sort(curve.steps, {}, &MemoryCurve::Step::time);
    for (std::uint64_t sum = 0; MemoryCurve::Step& step : curve.steps)
        step.bytes = sum += step.bytes;
    return curve;
}

}  // namespace ember
