#pragma once

#include "core/base/prefix_tree.h"
#include "core/model/anomalies.h"
#include "core/model/event.h"
#include "core/model/module.h"
#include "core/model/names.h"
#include "core/model/schedule.h"
#include "core/model/thread.h"

#include <memory>
#include <optional>

namespace ember {

// A row is (the caller's stack, the leaf's location).
using StackTable = PrefixTree<StackId, LocationId>;

// An experiment in which two commands were recorded in turns. Their runs of the same number are a pair.
struct Trial {
    std::string id;           // shared by both commands' runs; empty if there was no other command
    std::uint32_t looks = 0;  // at most so often was the verdict consulted, to decide whether to stop

    bool operator==(const Trial&) const = default;
};

// Marks a source as one of the repeated runs of a command.
struct Repetition {
    Nanoseconds elapsed = 0;
    Trial trial;
};

// How much of a process is in physical memory, from this time on. It is 0 once the process has ended.
struct ResidentSet {
    Nanoseconds time = 0;  // on the samples' clock
    Pid pid = 0;
    std::uint64_t bytes = 0;

    bool operator==(const ResidentSet&) const = default;
};

// Where and how a recording was made. What the input does not say is empty or 0.
struct Origin {
    std::vector<std::string> commandLine;  // the recorder's
    std::string host;
    std::string kernelRelease;
    std::string architecture;
    std::string cpuModel;
    std::string perfVersion;  // `6.1.140`, or for our own recorder `emberscope 1.0.0`
    std::uint32_t cpuCount = 0;
    std::string name;              // only for a source of a merged recording; unique among them
    std::vector<TimeSpan> pauses;  // in which no samples were taken; in time order, on the samples' clock
    bool mayHaveUnmarkedPauses = false;
    std::optional<Repetition> repetition;
    std::vector<ResidentSet> residentSets;  // in time order

    // The words of the command line before the recorded program's.
    std::span<const std::string> options() const { return {commandLine.begin(), std::ranges::find(commandLine, "--")}; }
};

// The layer of a recording that does not depend on symbolization.
struct Measurements {
    Table<EventId, Event> events;  // the recorded ones in file order, then the derived
    Table<ThreadId, Thread> threads;
    Table<ModuleId, Module> modules;
    Table<LocationId, Location> locations;
    StackTable stacks;  // no sample has the empty stack
    std::vector<TakenBranch> branches;
    Origin origin;
    Anomalies anomalies;
    Payloads payloads;
    Labels labels;
    Schedule schedule;
    VariableNames variables;
    Table<SourceId, Origin> sources;         // only if merged; `origin` then has what they share
    std::vector<std::uint64_t> unreadLines;  // the line numbers of the first few
    std::string savedView;                   // encoded; see core/formats/ember/ember_view.h
};

// Visits each StackId, LocationId, ThreadId, PayloadId, LabelSetId or BranchRun by which one table refers to another.
// Sample columns are found by type, so a new column is renumbered too.
template <class Id>
void forEachValue(Measurements& measurements, auto visit) {
    const auto take = [&]<class Value>(Value& value) {
        if constexpr (std::same_as<Value, Id>)
            visit(value);
    };
    for (Event& event : measurements.events) {
        forEachSampleColumn([&](const auto& column) {
            auto& values = event.samples.*column.values;
            if constexpr (std::same_as<decltype(values), std::vector<Id>&>)
                std::ranges::for_each(values, visit);
        });
    }
    for (StateInterval& interval : measurements.schedule.intervals.all())
        take(interval.stack), take(interval.waker.stack), take(interval.waker.thread);
    for (TakenBranch& branch : measurements.branches)
        take(branch.from), take(branch.to);
    for (auto& row : measurements.stacks | std::views::drop(1))
        take(row.key);
    for (Thread& thread : measurements.threads) {
        if (thread.previous)
            take(*thread.previous);
    }
}

// From the first sample of any event to the last; nothing if none has a time.
std::optional<TimeSpan> spanOfSamples(const Table<EventId, Event>& events);

// Everything loaded from one input. It never changes, is cheap to copy, and may be read by any thread.
class Recording {
public:
    Recording(Measurements measurements, Names names);

    const Table<EventId, Event>& events() const { return m_measurements->events; }
    const Table<ThreadId, Thread>& threads() const { return m_measurements->threads; }
    const Table<ModuleId, Module>& modules() const { return m_measurements->modules; }
    const Table<LocationId, Location>& locations() const { return m_measurements->locations; }
    const StackTable& stacks() const { return m_measurements->stacks; }
    std::span<const TakenBranch> branches(BranchRun run) const {
        return std::span(m_measurements->branches).subspan(run.first, run.count);
    }
    Bytes payload(PayloadId id) const { return m_measurements->payloads[id]; }
    const Labels& labels() const { return m_measurements->labels; }
    const Schedule& schedule() const { return m_measurements->schedule; }
    const VariableNames& variables() const { return m_measurements->variables; }
    const Origin& origin() const { return m_measurements->origin; }
    const Table<SourceId, Origin>& sources() const { return m_measurements->sources; }
    const Origin& originOf(const Thread& thread) const {
        return sources().empty() ? origin() : sources()[thread.source];
    }
    const std::string& threadNameAt(const SampleTable& samples, std::size_t row) const {
        return threads()[samples.thread[row]].nameAt(samples.timeAt(row));
    }
    const Anomalies& anomalies() const { return m_measurements->anomalies; }

    const Table<FunctionId, Function>& functions() const { return m_names->functions; }
    const FrameChains& chains() const { return m_names->chains; }
    SymbolStatus symbolStatus(ModuleId module) const { return m_names->symbolStatus[module]; }
    const CodeSource* code() const { return m_names->code.get(); }
    const Module& moduleOf(FunctionId function) const { return modules()[functions()[function].module]; }

    // The whole layers, for what copies or stores a recording.
    const Measurements& measurements() const { return *m_measurements; }
    const Names& names() const { return *m_names; }
    // Moves the layers out, or copies them if another Recording shares them.
    std::pair<Measurements, Names> takeLayers() &&;

    std::optional<EventId> derivedEvent(std::string_view name) const;
    std::optional<EventId> offCpuEvent() const { return derivedEvent(offCpuEventName); }
    std::optional<EventId> wallTimeEvent() const { return derivedEvent(wallTimeEventName); }
    // Of all samples and intervals; nothing if none has a time.
    std::optional<TimeSpan> timeSpan() const { return m_timeSpan; }
    // The thread state that this frame stands for; nothing for a real function.
    std::optional<FrameKind> threadStateOf(FunctionId function) const;
    // The stack without its thread state frames; it may be empty.
    StackId withoutState(StackId stack) const;

private:
    std::shared_ptr<Measurements> m_measurements;
    std::shared_ptr<Names> m_names;
    std::optional<TimeSpan> m_timeSpan;
    std::vector<std::pair<FunctionId, FrameKind>> m_stateFrames;
};

}  // namespace ember
