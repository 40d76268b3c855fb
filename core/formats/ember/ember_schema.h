// The messages of docs/ember.proto. Every tag and every stored number is written down here, and none is ever reused.
#pragma once

#include "core/formats/import/protobuf.h"
#include "core/model/embedded_code.h"
#include "core/model/recording.h"

namespace ember::protobuf {

// A new value goes at the end of its list.
// clang-format off
template <> inline constexpr auto wireEnum<Unit> = WireEnum{
    std::array{Unit::Occurrences, Unit::Time, Unit::Samples, Unit::Memory}, Unit::Occurrences};
template <> inline constexpr auto wireEnum<StackKind> = WireEnum{
    std::array{StackKind::None, StackKind::FramePointers, StackKind::Dwarf, StackKind::BranchRecords, StackKind::Text},
    StackKind::Text};
template <> inline constexpr auto wireEnum<ModuleKind> = WireEnum{
    std::array{ModuleKind::Unknown, ModuleKind::File, ModuleKind::Vdso, ModuleKind::Kernel, ModuleKind::KernelModule,
               ModuleKind::Jit, ModuleKind::Text, ModuleKind::Script}, ModuleKind::File};
template <> inline constexpr auto wireEnum<SourceLanguage> = WireEnum{
    std::array{SourceLanguage::Native, SourceLanguage::Python, SourceLanguage::Java, SourceLanguage::JavaScript,
               SourceLanguage::DotNet, SourceLanguage::Go}, SourceLanguage::Native};
template <> inline constexpr auto wireEnum<SymbolStatus> = WireEnum{
    std::array{SymbolStatus::Found, SymbolStatus::Stripped, SymbolStatus::Missing, SymbolStatus::Mismatched,
               SymbolStatus::Unverified, SymbolStatus::Changed, SymbolStatus::Hidden}, SymbolStatus::Found};
template <> inline constexpr auto wireEnum<FrameKind> = WireEnum{
    std::array{FrameKind::UnmappedAddress, FrameKind::CopyTooShort, FrameKind::DepthLimit, FrameKind::UnwindFailed,
               FrameKind::UserStackLost, FrameKind::Guest, FrameKind::EstimatedStack, FrameKind::Running,
               FrameKind::Preempted, FrameKind::Woken, FrameKind::Sleeping, FrameKind::Uninterruptible,
               FrameKind::SkippedCaller}, FrameKind::UnmappedAddress};
template <> inline constexpr auto wireEnum<ThreadState> = WireEnum{
    std::array{ThreadState::Running, ThreadState::Preempted, ThreadState::Woken, ThreadState::Sleeping,
               ThreadState::Uninterruptible, ThreadState::Unknown}, ThreadState::Unknown};
template <> inline constexpr auto wireEnum<Waker::Kind> = WireEnum{
    std::array{Waker::Kind::Unknown, Waker::Kind::Thread, Waker::Kind::Interrupt}, Waker::Kind::Unknown};
template <> inline constexpr auto wireEnum<TakenBranch::Prediction> = WireEnum{
    std::array{TakenBranch::Prediction::Unknown, TakenBranch::Prediction::Right, TakenBranch::Prediction::Wrong},
    TakenBranch::Prediction::Unknown};
template <> inline constexpr auto wireEnum<TraceField::Shape> = WireEnum{
    std::array{TraceField::Shape::Number, TraceField::Shape::Text, TraceField::Shape::Array}, TraceField::Shape::Array};
template <> inline constexpr auto wireEnum<InstructionSet> = WireEnum{  // code in an unknown set is dropped
    std::array{InstructionSet::Amd64, InstructionSet::I386, InstructionSet::Arm64, InstructionSet::Arm,
               InstructionSet::Thumb}, InstructionSet{UINT8_MAX}};
// clang-format on

namespace wire {

constexpr std::array anomalyKinds{Anomaly::Unfinished,      Anomaly::Truncated,       Anomaly::DamagedBytes,
                                  Anomaly::DamagedRecords,  Anomaly::UnknownRecords,  Anomaly::UnknownFeatures,
                                  Anomaly::HardwareTrace,   Anomaly::LostSamples,     Anomaly::Throttled,
                                  Anomaly::UnknownWeights,  Anomaly::UntimedJitCode,  Anomaly::UnreadLines,
                                  Anomaly::ReusedJitCode,   Anomaly::LostSideBand,    Anomaly::UnknownPython,
                                  Anomaly::ForbiddenPython, Anomaly::LostAllocations, Anomaly::UnfollowedHeaps};
static_assert(anomalyKinds.size() == raw(Anomaly::Count));

// These have fields of their own in a Samples message. Any other column is stored under its name.
constexpr std::array<std::string_view, 8> numberedColumns{"stack", "thread", "weight",   "time",
                                                          "cpu",   "count",  "branches", "payload"};

struct Location {
    ModuleId module{};
    std::uint64_t offset = 0;  // in the unknown module, a small offset is a FrameKind
    std::uint32_t chainLength = 0;
};

struct Schedule {
    std::vector<std::vector<StateInterval>> intervals;  // for each thread, or none
    bool hasWakeups = false;
    bool hasPreemptFlag = false;
};

// Tables that have the same shape in the file as in the model are read and written in place, without a copy.
template <class AnyMeasurements, class AnyNames>
struct Recording {
    AnyMeasurements& measurements;
    AnyNames& names;
    std::vector<Location> locations;
    std::vector<FunctionId> chainFunctions;
    std::string_view payloads;
    Schedule schedule;
    std::vector<std::uint64_t> anomalies;       // in the order of anomalyKinds
    std::vector<std::uint64_t> anomalyOffsets;  // each plus 1, or 0 for none; trailing zeros are omitted
    Table<ModuleId, EmbeddedModule> code;
    std::string view;
};

}  // namespace wire

void describe(auto& io, Like<TimeSpan> auto& span) {
    io(1, span.first);
    io(2, span.last);
}

void describe(auto& io, Like<Repetition> auto& repetition) {
    io(1, repetition.elapsed);
    io(2, repetition.trial.id);
    io(3, repetition.trial.looks);
}

void describe(auto& io, Like<ResidentSet> auto& set) {
    io(1, set.time);
    io(2, set.pid);
    io(3, set.bytes);
}

void describe(auto& io, Like<Origin> auto& origin) {
    io(1, origin.commandLine);
    io(2, origin.host);
    io(3, origin.kernelRelease);
    io(4, origin.architecture);
    io(5, origin.cpuModel);
    io(6, origin.perfVersion);
    io(7, origin.cpuCount);
    io(8, origin.name);
    io(9, origin.pauses);
    io(10, origin.mayHaveUnmarkedPauses);
    io(11, origin.repetition);
    io(12, origin.residentSets);
}

void describe(auto& io, Like<EarlierName> auto& earlier) {
    io(1, earlier.until);
    io(2, earlier.name);
}

void describe(auto& io, Like<Thread> auto& thread) {
    io(1, thread.pid);
    io(2, thread.tid);
    io(3, thread.name);
    io(4, thread.source);
    io(5, thread.program);
    io(6, thread.previous);
    io(7, thread.earlierNames);
    io(8, thread.is32Bit);
    io(9, thread.commandLine);
}

void describe(auto& io, Like<Module> auto& module) {
    io(1, module.kind);
    io(2, module.path);
    io(3, module.buildId);
}

void describe(auto& io, Like<Function> auto& function) {
    io(1, function.name);
    io(2, function.signature);
    io(3, function.module);
    io(4, function.file);
    io(5, function.line);
    io(6, function.aliases);
    io(7, function.language);
}

void describe(auto& io, Like<Label> auto& label) {
    io(1, label.key);
    io(2, label.value);
    io(3, label.isNumber);
    io(4, label.unit);
}

void describe(auto& io, Like<SampleTable> auto& samples) {
    io.column(1, samples.stack, std::identity(), Coding::Differences);
    io(2, samples.thread);
    io(3, samples.weight);
    io.column(4, samples.time, std::identity(), Coding::Differences);
    io(5, samples.cpu);
    io(6, samples.count);
    io.column(7, samples.branches, &BranchRun::first, Coding::Differences);
    io.column(8, samples.branches, &BranchRun::count);
    io.column(9, samples.payload, std::identity(), Coding::Differences);
    io(10, samples.hasDuration);
    forEachSampleColumn([&]<class Value>(const SampleColumn<Value>& column) {
        if constexpr (!std::same_as<Value, BranchRun>) {
            if (std::ranges::count(wire::numberedColumns, column.name) == 0)
                io.entry(11, column.name, samples.*column.values);
        }
    });
}

void describe(auto& io, Like<TraceField> auto& field) {
    io(1, field.name);
    io(2, field.type);
    io(3, field.shape);
    io(4, field.offset);
    io(5, field.size);
    io(6, field.elementSize);
    io(7, field.isSigned);
    io(8, field.isDynamic);
    io(9, field.isRelative);
}

void describe(auto& io, Like<TraceFormat> auto& format) {
    io(1, format.system);
    io(2, format.text);
    io(3, format.order);
    io(4, format.longSize);
    io(5, format.fields);
}

void describe(auto& io, Like<Event> auto& event) {
    io(1, event.name);
    io(2, event.unit);
    io(3, event.decimals);
    io(4, event.stackKind);
    io(5, event.stackCopySize);
    io(6, event.isDerived);
    io(7, event.hasSkid);
    io(8, event.samples);
    io(9, event.format);
    io(10, event.isSummed);
    io(11, event.stackKindOfSource);
    io(12, event.excludesUser);
    io(13, event.excludesKernel);
    io(14, event.runningShare);
    io(15, event.sampledEvery);
}

void describe(auto& io, Like<TakenBranch> auto& branch) {
    io(1, branch.from);
    io(2, branch.to);
    io(3, branch.cycles);
    io(4, branch.prediction);
}

void describe(auto& io, Like<std::vector<StateInterval>> auto& intervals) {
    io.column(1, intervals, &StateInterval::start, Coding::Differences);
    io.column(2, intervals, &StateInterval::end, Coding::Differences);
    io.column(3, intervals, &StateInterval::stack);
    io.column(4, intervals, &StateInterval::cpu);
    io.column(5, intervals, &StateInterval::state);
    io.column(6, intervals, &StateInterval::isStackEstimated);
    io.column(7, intervals, [](auto& interval) -> auto& { return interval.waker.kind; });
    io.column(8, intervals, [](auto& interval) -> auto& { return interval.waker.thread; });
    io.column(9, intervals, [](auto& interval) -> auto& { return interval.waker.stack; });
}

void describe(auto& io, Like<wire::Schedule> auto& schedule) {
    io(1, schedule.intervals);
    io(2, schedule.hasWakeups);
    io(3, schedule.hasPreemptFlag);
}

void describe(auto& io, Like<SourceFile> auto& file) {
    io(1, file.path);
    io(2, file.spelling);
    io(3, file.md5);
}

void describe(auto& io, Like<CodeFrame> auto& frame) {
    io(1, frame.function);
    io(2, frame.line.file);
    io(3, frame.line.number);
}

void describe(auto& io, Like<CodePiece> auto& piece) {
    io(1, piece.isCold);
    io(2, piece.instructionSet);
    io(3, piece.offset);
    io(4, piece.address);
    io(5, piece.bytes);
}

void describe(auto& io, Like<EmbeddedSource> auto& source) {
    io(1, source.text);
    io(2, source.isUncertain);
}

void describe(auto& io, Like<EmbeddedModule> auto& module) {
    io(1, module.functions);
    io.afterFirst(2, module.files);
    io(3, module.frames);
    io(4, module.bodies);
    io(5, module.offsets);
    io(6, module.sources);
}

template <class Content>
    requires requires(Content content) { content.measurements; }
void describe(auto& io, Content& content) {
    using StackRow = PrefixRow<StackId, LocationId>;
    auto& measurements = content.measurements;
    io(1, measurements.origin);
    io(2, measurements.sources);
    io(3, measurements.threads);
    io(4, measurements.modules);
    io(5, content.names.symbolStatus);
    io(6, content.names.functions);
    io.column(7, content.locations, &wire::Location::module);
    io.column(8, content.locations, &wire::Location::offset, Coding::Differences);
    io.column(9, content.locations, &wire::Location::chainLength);
    io(10, content.chainFunctions);
    io.column(11, measurements.stacks, &StackRow::parent, Coding::Differences);
    io.column(12, measurements.stacks, &StackRow::key);
    io(13, measurements.events);
    io(14, measurements.branches);
    io(15, content.payloads);
    io(16, content.schedule);
    io(17, measurements.variables);
    io(18, content.anomalies);
    io(19, measurements.unreadLines);
    io(20, content.code);
    io(21, content.view);
    io(22, content.anomalyOffsets);
    io(23, measurements.labels.all);
    io.afterFirst(24, measurements.labels.sets);
}

}  // namespace ember::protobuf
