#include "core/features/health/name_health.h"

#include "core/runtimes/runtime.h"

#include <set>

namespace ember {
namespace {

enum class SuspectsId : std::uint32_t { None = 0 };

struct LocationKind {
    bool isSuspect = false;   // it has no symbol, or one that may be wrong
    bool isStartUp = false;   // at the root of a stack, it is thread start-up code
    bool tellsWork = false;   // it is named, and not in the runtime or the kernel, which every program calls
    bool isCompiled = false;  // it is named JIT code
    FrameKind frame = FrameKind::Code;
};

// Nothing if the user cannot fix it: the vdso never has all its symbols.
std::optional<ProblemKind> problemOf(const Module& module, SymbolStatus status) {
    if (module.isVdso())
        return std::nullopt;
    if (module.isGenerated() && status == SymbolStatus::Changed)
        return ProblemKind::LateJitMap;
    if (module.isGenerated())
        return status == SymbolStatus::Mismatched ? ProblemKind::StaleJitMap : ProblemKind::NoJitSymbols;
    switch (status) {
    case SymbolStatus::Hidden:
        return ProblemKind::KernelSymbolsHidden;
    case SymbolStatus::Mismatched:
        return ProblemKind::BinaryMismatched;
    case SymbolStatus::Changed:
        return ProblemKind::BinaryChanged;
    default:
        break;
    }
    if (module.isInKernel())
        return ProblemKind::KernelSymbolsMissing;
    if (status == SymbolStatus::Unverified)
        return ProblemKind::BinaryUnverified;
    return status == SymbolStatus::Missing ? ProblemKind::BinaryMissing : ProblemKind::NoSymbols;
}

Table<LocationId, LocationKind> kindsOfLocations(const Recording& recording) {
    // Where Python's frames tell the work, nobody looks for those of its interpreter.
    const bool hasPython = std::ranges::count(recording.functions(), SourceLanguage::Python, &Function::language) > 0;
    Table<ModuleId, bool> needsNames;
    for (const Module& module : recording.modules()) {
        const bool isPython = module.isScript() || runtimeOfModule(module.name()).language == SourceLanguage::Python;
        needsNames.add(!module.isUnknown() && !(hasPython && isPython));
    }
    Table<FunctionId, LocationKind> ofFunction;
    for (const Function& function : recording.functions()) {
        const Module& module = recording.modules()[function.module];
        const bool isGap = module.isUnknown();
        const bool isEntry = isEntryPoint(function) && function.name != "main";
        ofFunction.add({needsNames[function.module] && !function.isNamed(),
                        isGap || isEntry || isRuntimeLibrary(module),
                        function.isNamed() && !isRuntimeLibrary(module) && !module.isInKernel() && !module.isVdso()});
    }
    Table<LocationId, LocationKind> kinds;
    for (const LocationId location : recording.locations().ids()) {
        kinds.add(ofFunction[recording.chains()[location].front()]);
        kinds[location].isCompiled =
            kinds[location].tellsWork && recording.modules()[recording.locations()[location].module].isGenerated();
        kinds[location].frame = recording.locations()[location].kind;
        // Use the location's module, since a merged function is listed under the first build that has it.
        kinds[location].isSuspect |=
            recording.symbolStatus(recording.locations()[location].module) == SymbolStatus::Changed;
    }
    return kinds;
}

// For each stack, the set of modules whose innermost frame in it is suspect. That is the frame that the user looks for,
// so an unnamed one further out is not missed. Nor is a distribution's stripped code above a frame that tells the work,
// or a stripped runtime above the JIT code that it runs. Few sets occur, so they are interned.
class Suspects {
public:
    explicit Suspects(const Recording& recording)
        : m_recording(recording), m_locations(kindsOfLocations(recording)), m_ofStack(recording.stacks().size()) {
        Table<StackId, std::uint8_t> isStartUp(m_ofStack.size(), 1);
        for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(m_ofStack.size())}) {
            const auto [caller, location] = recording.stacks()[stack];
            isStartUp[stack] = isStartUp[caller] && m_locations[location].isStartUp;
            m_ofStack[stack] = isStartUp[stack] ? SuspectsId::None : with(m_ofStack[caller], location);
        }
    }

    FrameKind leafKindOf(StackId stack) const {
        return stack == StackId::Empty ? FrameKind::Code : m_locations[m_recording.stacks()[stack].key].frame;
    }

    // The leaf always counts, even in the runtime.
    SuspectsId of(StackId stack) { return with(m_ofStack[stack], m_recording.stacks()[stack].key); }

    std::vector<ModuleId> modulesIn(SuspectsId set) const {
        std::vector<ModuleId> modules;
        for (; set != SuspectsId::None; set = m_sets.rows()[set].parent)
            modules.push_back(m_sets.rows()[set].key);
        return modules;
    }

private:
    SuspectsId with(SuspectsId set, LocationId location) {
        const LocationKind& kind = m_locations[location];
        if (set == SuspectsId::None && !kind.isSuspect)
            return set;
        const ModuleId module = m_recording.locations()[location].module;
        const auto [known, isNew] = m_steps.try_emplace({set, module, kind.isSuspect, kind.tellsWork});
        if (isNew) {
            std::vector<ModuleId> others = modulesIn(set);
            std::ranges::sort(others);
            for (const ModuleId other : others) {
                if (other != module && !isExcused(other, kind))
                    known->second = m_sets.child(known->second, other);
            }
            known->second = kind.isSuspect ? m_sets.child(known->second, module) : known->second;
        }
        return known->second;
    }

    bool isExcused(ModuleId caller, const LocationKind& callee) const {
        const Module& module = m_recording.modules()[caller];
        return (callee.isCompiled || (callee.tellsWork && isPackaged(module.path))) &&
               problemOf(module, m_recording.symbolStatus(caller)) == ProblemKind::NoSymbols;
    }

    const Recording& m_recording;
    Table<LocationId, LocationKind> m_locations;
    Table<StackId, SuspectsId> m_ofStack;
    PrefixTreeBuilder<SuspectsId, ModuleId> m_sets;
    HashMap<std::tuple<SuspectsId, ModuleId, bool, bool>, SuspectsId> m_steps;  // what a frame makes of a set
};

}  // namespace

Examination examineNames(const Recording& recording, const Event& event) {
    Suspects suspects(recording);
    HashMap<SuspectsId, Weight> weights;
    Weight named = 0;
    ProblemTally tally;
    const SampleTable& samples = event.samples;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const StackId stack = recording.withoutState(samples.stack[row]);
        const FrameKind leaf = suspects.leafKindOf(stack);
        const SuspectsId set = suspects.of(stack);
        if (leaf != FrameKind::Code)
            tally.add(leaf == FrameKind::Guest ? ProblemKind::GuestCode : ProblemKind::UnmappedCode,
                      samples.weight[row]);
        if (set != SuspectsId::None)
            weights[set] += samples.weight[row];
        else if (leaf == FrameKind::Code)
            named += samples.weight[row];
    }

    for (const auto& [set, weight] : weights) {
        std::set<ProblemKind> kinds;
        for (const ModuleId module : suspects.modulesIn(set)) {
            if (const auto kind = problemOf(recording.modules()[module], recording.symbolStatus(module))) {
                tally.blame(*kind, module, weight);
                tally.add(*kind, kinds.insert(*kind).second ? weight : 0);
            }
        }
    }
    return {named, tally.problems()};
}

}  // namespace ember
