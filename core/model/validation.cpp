#include "core/model/validation.h"

#include <ranges>

namespace ember {
namespace {

// `part` is its name in docs/ember.proto.
void require(bool isValid, const char* part) {
    if (!isValid)
        throw Error(Tr::tr("the data is corrupt: invalid “%1”").arg(part));
}

template <class Id, class Row>
bool has(const Table<Id, Row>& table, Id id) {
    return raw(id) < table.size();
}

template <class Id, class Row>
bool hasAll(const Table<Id, Row>& table, const auto& ids) {
    return std::ranges::all_of(ids, [&](Id id) { return has(table, id); });
}

bool addsUp(std::span<const std::uint64_t> numbers) {
    std::uint64_t sum = 0;
    return std::ranges::none_of(numbers,
                                [&](std::uint64_t number) { return __builtin_add_overflow(sum, number, &sum); });
}

// Whether a sample column's value refers to something that exists. A new id type fails to compile until added here.
struct IsValidSampleValue {
    const Measurements* all;

    bool operator()(StackId stack) const { return stack != StackId::Empty && has(all->stacks, stack); }
    bool operator()(ThreadId thread) const { return has(all->threads, thread); }
    bool operator()(PayloadId payload) const { return all->payloads.holds(payload); }
    bool operator()(LabelSetId labels) const { return has(all->labels.sets, labels); }
    bool operator()(BranchRun run) const { return std::size_t{run.first} + run.count <= all->branches.size(); }
    bool operator()(ProcessAddress /*address*/) const { return true; }
    bool operator()(std::integral auto /*number*/) const { return true; }
};

void checkSamples(const Measurements& all, const SampleTable& samples) {
    const std::size_t rows = samples.size();
    forEachSampleColumn([&](const auto& column) {
        const auto& values = samples.*column.values;
        require(rows <= UINT32_MAX && (values.size() == rows || (values.empty() && column.defaultValue)), "samples");
        require(std::ranges::all_of(values, IsValidSampleValue{&all}), column.name);
    });
    require(addsUp(samples.weight) && addsUp(samples.count), "weight");
    require(std::ranges::is_sorted(samples.time), "time");
    require(!samples.hasDuration || (samples.time.size() == rows && samples.totalWeight() <= latestTime &&
                                     (rows == 0 || samples.time.back() <= latestTime)),
            "lasts");
}

void checkEvent(const Measurements& all, const Event& event) {
    require(event.decimals <= maxDecimals, "events");
    checkSamples(all, event.samples);
    if (!event.format)
        return;
    const TraceFormat& format = *event.format;
    require((format.longSize == 4 || format.longSize == 8) &&
                (format.order == std::endian::little || format.order == std::endian::big),
            "format");
}

void checkThreads(const Measurements& all) {
    for (const ThreadId id : all.threads.ids()) {
        const Thread& thread = all.threads[id];
        require(raw(thread.source) < std::max<std::size_t>(all.sources.size(), 1) &&
                    (!thread.previous || *thread.previous < id),
                "threads");
        require(std::ranges::is_sorted(thread.earlierNames, {}, &EarlierName::until) &&
                    (thread.earlierNames.empty() || thread.earlierNames.back().until <= latestTime),
                "earlier_names");
    }
}

void checkLabels(const Labels& labels) {
    for (const LabelSet& set : labels.sets)
        require(hasAll(labels.all, set) && std::ranges::adjacent_find(set, std::greater_equal()) == set.end(),
                "label_sets");
}

void checkSchedule(const Measurements& all) {
    for (const ThreadId thread : all.schedule.intervals.threads()) {
        require(has(all.threads, thread), "schedule");
        const std::span<const StateInterval> intervals = all.schedule.intervals.of(thread);
        for (const StateInterval& interval : intervals) {
            require(interval.start <= interval.end &&
                        (&interval == intervals.data() || interval.start == (&interval - 1)->end),
                    "spells");
            require(has(all.stacks, interval.stack), "spells");
            require(has(all.threads, interval.waker.thread) && has(all.stacks, interval.waker.stack), "waker");
        }
    }
}

void checkLocations(const Measurements& all) {
    require(hasAll(all.modules, all.locations | std::views::transform(&Location::module)), "locations");
    require(!all.stacks.empty() && all.stacks[StackId::Empty] == PrefixRow<StackId, LocationId>(), "stacks");
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(all.stacks.size())})
        require(all.stacks[stack].parent < stack && has(all.locations, all.stacks[stack].key), "stacks");
    for (const TakenBranch& branch : all.branches)
        require(has(all.locations, branch.from) && has(all.locations, branch.to), "branches");
}

void checkNames(const Measurements& all, const Names& names) {
    require(hasAll(all.modules, names.functions | std::views::transform(&Function::module)), "functions");
    require(raw(names.chains.ids().last) == all.locations.size(), "chains");
    for (const LocationId location : all.locations.ids())
        require(!names.chains[location].empty() && hasAll(names.functions, names.chains[location]), "chains");
    require(names.symbolStatus.size() == all.modules.size(), "symbol_status");
}

}  // namespace

void validate(const Measurements& measurements, const Names& names) {
    checkLocations(measurements);
    checkNames(measurements, names);
    checkThreads(measurements);
    checkLabels(measurements.labels);
    require(!measurements.events.empty(), "events");
    for (const Event& event : measurements.events)
        checkEvent(measurements, event);
    checkSchedule(measurements);
}

void checkTotals(const Measurements& measurements) {
    for (const Event& event : measurements.events) {
        if (!addsUp(event.samples.weight))
            throw weightsPastTheLimit();
        if (event.samples.hasDuration && event.samples.totalWeight() > latestTime)
            throw Error(Tr::tr("The total thread time exceeds the limit of 292 years."));
    }
}

Error weightsPastTheLimit() {
    return Error(Tr::tr("The total weight reaches the limit of 2^64."));
}

void validate(const EmbeddedModule& module) {
    require(!module.files.empty(), "files");
    for (const CodeFrame& frame : module.frames | std::views::values | std::views::join)
        require(has(module.functions, frame.function) && has(module.files, frame.line.file), "frames");
}

}  // namespace ember
