#include "core/features/health/stack_health.h"

#include "core/model/field_choice.h"
#include "core/runtimes/jvm.h"
#include "core/runtimes/runtime.h"

namespace ember {
namespace {

// The ways in which Go's runtime leaves a goroutine's stack.
enum class GoSwitch : std::uint8_t { None, ToRuntime, ToC, FromC, Growth };

GoSwitch goSwitchOf(const Function& function) {
    if (function.name.starts_with("runtime.cgocallback"))
        return GoSwitch::FromC;
    if (!anyRuntimeLists(&Runtime::stackSwitches, function.name))
        return GoSwitch::None;
    if (function.name.starts_with("runtime.morestack"))
        return GoSwitch::Growth;
    return function.name.starts_with("runtime.asmcgocall") ? GoSwitch::ToC : GoSwitch::ToRuntime;
}

// What is at a stack's root. Longer stacks inherit it.
struct StackStart {
    LocationId outermost{};            // the first frame that is not a gap
    FrameKind root = FrameKind::Code;  // or else the gap that the stack starts with
    std::uint8_t userFrames = 0;       // counted up to 2
    bool reachesEntry : 1 = false;
    bool skipsCaller : 1 = false;
    GoSwitch skippingSwitch : 3 = GoSwitch::None;  // if the caller of one is what it skips
};

struct FrameTraits {
    FrameKind kind = FrameKind::Code;
    bool isInKernel = false;
    bool isEntry = false;
    bool isGo = false;
    GoSwitch goSwitch{};
    bool resumesVirtualThread = false;
};

Table<LocationId, FrameTraits> traitsOfLocations(const Recording& recording) {
    Table<FunctionId, FrameTraits> ofFunctions;
    for (const Function& function : recording.functions())
        ofFunctions.add({.isEntry = isEntryPoint(function),
                         .isGo = function.language == SourceLanguage::Go,
                         .goSwitch = goSwitchOf(function),
                         .resumesVirtualThread = resumesVirtualThread(function.name)});
    Table<LocationId, FrameTraits> traits;
    for (const LocationId location : recording.locations().ids()) {
        FrameTraits& frame = traits[traits.add(ofFunctions[recording.chains()[location].front()])];
        frame.kind = recording.locations()[location].kind;
        frame.isInKernel = recording.modules()[recording.locations()[location].module].isInKernel();
    }
    return traits;
}

class StackClassifier {
public:
    StackClassifier(const Recording& recording, StackKind kind)
        : m_recording(recording),
          m_kind(kind),
          m_hasOnlyCopies(std::ranges::any_of(recording.origin().options(),
                                              [](const std::string& word) {
                                                  return word.starts_with("dwarf") ||
                                                         word.starts_with("--call-graph=dwarf");
                                              })),
          m_locations(traitsOfLocations(recording)),
          m_starts(recording.stacks().size()) {
        for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(m_starts.size())}) {
            const auto [caller, location] = recording.stacks()[stack];
            const FrameTraits& frame = m_locations[location];
            StackStart& start = m_starts[stack] = m_starts[caller];
            if (caller == StackId::Empty)
                start.root = frame.kind;
            start.skipsCaller |= frame.kind == FrameKind::SkippedCaller;
            if (frame.goSwitch != GoSwitch::None && caller != StackId::Empty &&
                m_locations[recording.stacks()[caller].key].kind == FrameKind::SkippedCaller)
                start.skippingSwitch = frame.goSwitch;
            if (frame.kind != FrameKind::Code || frame.isInKernel)
                continue;
            if (start.userFrames == 0)
                start.outermost = location;
            start.userFrames = std::min(start.userFrames + 1, 2);
            start.reachesEntry |= frame.isEntry;
        }
    }

    // Nothing for a complete stack.
    std::optional<ProblemKind> problemOf(StackId stack) const {
        const std::optional<ProblemKind> atRoot = problemAtRootOf(stack);
        if (atRoot || !m_starts[stack].skipsCaller)
            return atRoot;
        const GoSwitch skipping = m_starts[stack].skippingSwitch;
        if (skipping == GoSwitch::None)
            return ProblemKind::SkippedCallers;
        if (skipping == GoSwitch::Growth)
            return ProblemKind::GoUntracedSwitches;
        if (skipping == GoSwitch::FromC)
            return m_hasOnlyCopies ? ProblemKind::SwitchedStacks : ProblemKind::GoForeignFrames;
        return ProblemKind::GoFramelessSwitches;
    }

    // Whether a state frame follows user code. A wait that the kernel reported ends in the scheduler.
    bool wasFoundBlocked(StackId stack) const {
        const StackId code = m_recording.withoutState(stack);
        return code != stack && code == m_recording.stacks()[stack].parent &&
               !m_locations[m_recording.stacks()[code].key].isInKernel;
    }

    // The module in which unwinding stopped.
    std::optional<ModuleId> lastModuleOf(StackId stack) const {
        const StackStart& start = m_starts[stack];
        return start.userFrames > 0 ? std::optional(moduleOf(start)) : std::nullopt;
    }

private:
    std::optional<ProblemKind> problemAtRootOf(StackId stack) const {
        const StackStart& start = m_starts[stack];
        // A kernel thread has no user stack, and neither has a process that is starting or ending.
        const bool hasNoUserStack = start.userFrames <= (start.root == FrameKind::UserStackLost ? 1 : 0) &&
                                    m_locations[m_recording.stacks()[stack].key].isInKernel;
        // All of Go's code has unwind rules, so only a switch of stacks stops them.
        const FrameTraits& outermost = m_locations[start.outermost];
        if (start.root == FrameKind::UnwindFailed && start.userFrames > 0 &&
            (outermost.isGo || outermost.goSwitch != GoSwitch::None))
            return problemAt(outermost.goSwitch);
        if (start.root != FrameKind::Code && outermost.resumesVirtualThread && start.userFrames > 0)
            return ProblemKind::VirtualThreads;
        if (start.reachesEntry || start.root == FrameKind::Guest || hasNoUserStack)
            return std::nullopt;
        if (start.root == FrameKind::UserStackLost)
            return ProblemKind::StackUnreadable;
        if (m_kind == StackKind::Dwarf || start.root == FrameKind::CopyTooShort)  // a merged event can mix both methods
            return unwindingProblemOf(start);
        if (start.root != FrameKind::DepthLimit && mayBeUnnamedEntry(start))
            return std::nullopt;
        if (m_kind == StackKind::BranchRecords)
            return ProblemKind::TooFewBranchRecords;
        return start.root == FrameKind::DepthLimit ? ProblemKind::ChainTooDeep : ProblemKind::NoFramePointers;
    }

    ProblemKind problemAt(GoSwitch goSwitch) const {
        const bool keepsFramePointer =
            goSwitch == GoSwitch::ToRuntime ||
            (goSwitch == GoSwitch::ToC && m_recording.origin().architecture.starts_with("x86_64"));
        if (keepsFramePointer && m_hasOnlyCopies)
            return ProblemKind::SwitchedStacks;
        return keepsFramePointer && goSwitch == GoSwitch::ToC ? ProblemKind::GoForeignFrames
                                                              : ProblemKind::GoUntracedSwitches;
    }

    ModuleId moduleOf(const StackStart& start) const { return m_recording.locations()[start.outermost].module; }

    std::optional<ProblemKind> unwindingProblemOf(const StackStart& start) const {
        if (start.root == FrameKind::Code) {  // simpleperf's unwinder leaves no mark where it fails
            const bool isUnmarked =
                m_recording.origin().perfVersion.starts_with("simpleperf") && !mayBeUnnamedEntry(start);
            return isUnmarked ? std::optional(ProblemKind::BrokenImport) : std::nullopt;
        }
        if (start.root == FrameKind::CopyTooShort)
            return ProblemKind::StackCopyTooShort;
        if (start.userFrames == 0 || m_recording.modules()[moduleOf(start)].isGenerated())
            return ProblemKind::NoUnwindTables;
        const SymbolStatus status = m_recording.symbolStatus(moduleOf(start));
        const bool hasFile = status == SymbolStatus::Found || status == SymbolStatus::Stripped;
        return hasFile ? ProblemKind::NoUnwindTables : ProblemKind::NoFileToUnwind;
    }

    // A frame pointer chain that ends in unnamed code of a runtime, or of the program itself, is assumed complete. Not
    // so on 32-bit ARM, where the kernel expects a frame layout that today's compilers do not emit.
    bool mayBeUnnamedEntry(const StackStart& start) const {
        if (m_recording.origin().architecture.starts_with("armv") || start.userFrames < 2 ||
            m_recording.functions()[m_recording.chains()[start.outermost].front()].isNamed())
            return false;
        const Module& module = m_recording.modules()[moduleOf(start)];
        return isRuntimeLibrary(module) || (module.isProgram() && start.root == FrameKind::Code);
    }

    const Recording& m_recording;
    StackKind m_kind;
    bool m_hasOnlyCopies;  // and no frame pointer chains beside them, as the default method has
    Table<LocationId, FrameTraits> m_locations;
    Table<StackId, StackStart> m_starts;
};

}  // namespace

Examination examineStacks(const Recording& recording, const Event& event) {
    const StackClassifier classifier(recording, event.stackKind);
    const SampleTable& samples = event.samples;
    const bool endsInValue = !FieldChoice::of(event).value_or(FieldChoice()).group.empty();
    Weight whole = 0;
    ProblemTally tally;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const StackId stack =
            endsInValue ? recording.stacks()[samples.stack[row]].parent : recording.withoutState(samples.stack[row]);
        std::optional<ProblemKind> kind = stack == StackId::Empty ? std::nullopt : classifier.problemOf(stack);
        if (!kind) {
            whole += samples.weight[row];
            continue;
        }
        if (kind == ProblemKind::NoUnwindTables && classifier.wasFoundBlocked(samples.stack[row]))
            kind = ProblemKind::ReadWhileBlocked;
        tally.add(*kind, samples.weight[row]);
        const bool isModulesFault = kind == ProblemKind::NoFramePointers || kind == ProblemKind::NoUnwindTables ||
                                    kind == ProblemKind::NoFileToUnwind;
        if (const auto module = isModulesFault ? classifier.lastModuleOf(stack) : std::nullopt)
            tally.blame(*kind, *module, samples.weight[row]);
    }
    return {whole, tally.problems()};
}

}  // namespace ember
