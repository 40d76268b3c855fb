#include "core/features/health/import_health.h"

#include "core/base/address_name.h"
#include "core/features/health/stack_health.h"
#include "core/runtimes/runtime.h"

namespace ember {
namespace {

using namespace std::string_view_literals;

// The frames with which we and async-profiler mark a broken stack.
constexpr std::array breakMarks{"[truncated]"sv,         "[callers unknown]"sv, "[caller unknown]"sv,
                                "[user stack lost]"sv,   "[frames elided]"sv,   "[not_walkable]"sv,
                                "[break_not_walkable]"sv};
// Bracketed frames that are not missing symbols.
constexpr std::array harmlessMarks{"[running]"sv, "[preempted]"sv, "[sleeping]"sv, "[uninterruptible]"sv, "[guest]"sv};

bool isAmong(std::span<const std::string_view> marks, std::string_view name) {
    return std::ranges::find(marks, name) != marks.end();
}

struct ImportedTraits {
    bool isUnnamed = false;
    bool isStartUp = false;  // at the root of a stack, it is thread start-up code
};

ImportedTraits traitsOfImported(const Function& function, const Module& module) {
    const std::string_view name = function.name;
    const std::string_view word = name.substr(0, name.find(' '));
    const bool isBracketed = name.starts_with('[') && name.ends_with(']') && (word == name || module.hasCode());
    const bool isMark = isAmong(breakMarks, name) || isAmong(harmlessMarks, name);
    const bool isVdso = name.find("[vdso") != std::string_view::npos;  // the vdso never has all its symbols
    const Module inBrackets{.path = std::string(isBracketed ? name.substr(1) : "")};
    return {(isAddressName(word) || isBracketed || name == "??" || name == "???") && !isMark && !isVdso,
            isMark || name == "[unknown]" || isRuntimeLibrary(module) || isRuntimeLibrary(inBrackets) ||
                (isEntryPoint(function) && name != "main")};
}

// For each stack, the module of its innermost unsymbolized frame. As in a perf.data, start-up code and unmapped
// addresses count only at the leaf.
Table<StackId, std::optional<ModuleId>> unnamedModulesOf(const Recording& recording) {
    Table<FunctionId, ImportedTraits> traits;
    for (const Function& function : recording.functions())
        traits.add(traitsOfImported(function, recording.modules()[function.module]));
    const std::size_t size = recording.stacks().size();
    Table<StackId, bool> isStartUp(size, true);
    Table<StackId, std::optional<ModuleId>> asCaller(size);
    Table<StackId, std::optional<ModuleId>> asLeaf(size);
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(size)}) {
        const auto [caller, location] = recording.stacks()[stack];
        const ImportedTraits& frame = traits[recording.chains()[location].front()];
        const ModuleId module = recording.locations()[location].module;
        const Module& holder = recording.modules()[module];
        const bool mayBeThreadName = caller == StackId::Empty && holder.hasOnlyNames();  // in folded stacks
        isStartUp[stack] = isStartUp[caller] && (frame.isStartUp || mayBeThreadName);
        asLeaf[stack] = frame.isUnnamed ? module : asCaller[caller];
        asCaller[stack] = isStartUp[stack] || holder.isUnknown() ? asCaller[caller] : asLeaf[stack];
    }
    return asLeaf;
}

bool isSampledNativeCode(const Recording& recording, const Event& event) {
    const bool isOfStates = event.name == offCpuEventName || event.name == wallTimeEventName;
    return !event.isSummed && event.samples.count.empty() && !isOfStates &&
           std::ranges::any_of(recording.modules(), &Module::isBinary);
}

Examination examineBreakMarks(const Recording& recording, const Event& event) {
    Table<FunctionId, bool> isMark;
    for (const Function& function : recording.functions())
        isMark.add(isAmong(breakMarks, function.name));
    Table<StackId, bool> isBroken(recording.stacks().size());
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(isBroken.size())}) {
        const auto [caller, location] = recording.stacks()[stack];
        isBroken[stack] = isBroken[caller] || isMark[recording.chains()[location].front()];
    }
    Examination found;
    for (std::size_t row = 0; row < event.samples.size(); ++row)
        found.healthyWeight += isBroken[event.samples.stack[row]] ? 0 : event.samples.weight[row];
    return found;
}

}  // namespace

// Without call chains, perf script's text differs from a perf.data only in that no binary was searched for.
bool isImported(const Recording& recording, const Event& event) {
    const auto isFound = [](SymbolStatus status) { return status == SymbolStatus::Found; };
    return event.stackKind == StackKind::Text || (event.stackKind == StackKind::None && !recording.code() &&
                                                  std::ranges::all_of(recording.names().symbolStatus, isFound));
}

bool isHalfOfADifference(const Event& event) {
    return event.isSummed && (event.name.ends_with(increaseSuffix) || event.name.ends_with(decreaseSuffix));
}

bool hasCallers(const Recording& recording, const Event& event) {
    const auto hasCaller = [&](StackId stack) {
        const auto [caller, location] = recording.stacks()[stack];
        return caller != StackId::Empty || recording.chains()[location].size() > 1;
    };
    // perf script prints call chains only if they were recorded, so there a lone frame is a broken stack.
    return event.stackKind != StackKind::None &&
           (isSampledNativeCode(recording, event) || std::ranges::any_of(event.samples.stack, hasCaller));
}

std::optional<Examination> examineImportedStacks(const Recording& recording, const Event& event) {
    const bool isNative = isSampledNativeCode(recording, event);
    const Weight healthyWeight = (isNative ? examineStacks : examineBreakMarks)(recording, event).healthyWeight;
    const Weight broken = event.samples.totalWeight() - healthyWeight;
    if (broken > 0)  // the cause is not in the file
        return Examination{healthyWeight, {{.kind = ProblemKind::BrokenImport, .weight = broken}}};
    return isNative ? std::optional(Examination{healthyWeight}) : std::nullopt;
}

Examination examineImportedNames(const Recording& recording, const Event& event) {
    const Table<StackId, std::optional<ModuleId>> unnamed = unnamedModulesOf(recording);
    Weight named = 0;
    ProblemTally tally;
    for (std::size_t row = 0; row < event.samples.size(); ++row) {
        const Weight weight = event.samples.weight[row];
        const std::optional<ModuleId> id = unnamed[event.samples.stack[row]];
        if (!id) {
            named += weight;
            continue;
        }
        const Module& module = recording.modules()[*id];
        ProblemKind kind = module.isInKernel() ? ProblemKind::UnnamedKernelImport : ProblemKind::UnnamedImport;
        if (module.isGenerated())
            kind = ProblemKind::NoJitSymbols;
        tally.add(kind, weight);
        if (module.hasCode())
            tally.blame(kind, *id, weight);
    }
    return {named, tally.problems()};
}

}  // namespace ember
