#include "core/features/flame/colors.h"

#include "core/base/tr.h"
#include "core/features/waits/interval_text.h"
#include "core/query/filter/interpreter_frames.h"
#include "core/query/filter/ownership.h"
#include "core/runtimes/go.h"
#include "core/runtimes/runtime.h"
#include "core/table/short_names.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ember {
namespace {

struct Family {
    const char* label;
    Tone light;
    Tone dark;

    Tone tone(Appearance appearance) const { return appearance == Appearance::Light ? light : dark; }
};

// In the order of CodeKind.
constexpr std::array colorFamilies{
    Family{QT_TRANSLATE_NOOP("ember::Tr", "My code"), {0.83, 0.115, 70}, {0.75, 0.110, 68}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Packages"), {0.83, 0.085, 145}, {0.72, 0.085, 145}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Runtime"), {0.83, 0.050, 15}, {0.71, 0.055, 15}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Libraries"), {0.81, 0.042, 245}, {0.69, 0.048, 245}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Kernel"), {0.79, 0.080, 303}, {0.69, 0.090, 303}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Unknown"), {0.85, 0.003, 90}, {0.66, 0.004, 90}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Sleeping"), {0.72, 0.135, 252}, {0.66, 0.135, 252}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Uninterruptible"), {0.48, 0.170, 264}, {0.48, 0.170, 266}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Runnable"), {0.85, 0.085, 195}, {0.82, 0.085, 195}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Not sampled"), {0.91, 0.050, 85}, {0.84, 0.045, 85}},
    Family{QT_TRANSLATE_NOOP("ember::Tr", "Estimated"), {0.90, 0.035, 252}, {0.84, 0.040, 252}},
};

Rgb fillOf(CodeKind kind, Appearance appearance) {
    return toRgb(colorFamilies.at(raw(kind)).tone(appearance));
}

bool isState(CodeKind kind) {
    return kind > CodeKind::Unknown;
}

CodeKind kindOfState(FrameKind state) {
    using enum CodeKind;
    constexpr std::array kinds{Estimate, Unsampled, Runnable, Runnable, Sleeping, Uninterruptible};
    return kinds.at(raw(state) - raw(FrameKind::EstimatedStack));
}

// FNV-1a, since std::hash may differ between builds.
std::uint32_t stableHash(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char byte : text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return hash ^ (hash >> 16U);
}

Rgb shadeOf(Tone tone, const Function& function) {
    const std::uint32_t hash = stableHash(function.name);
    const auto spread = [&](unsigned shift) { return (((hash >> shift) & 0xffU) / 127.5) - 1; };
    const double lift = spread(0);
    // Hue shifts a little with lightness, so that dark amber turns orange and not brown.
    return toRgb({tone.lightness + (0.035 * lift), tone.chroma, tone.hue + (8 * lift) + (5 * spread(8))});
}

Tone moduleTone(const Module& module, Appearance appearance) {
    if (module.isUnknown())
        return colorFamilies.at(raw(CodeKind::Unknown)).tone(appearance);
    const std::string_view name = module.isGenerated() ? "jit" : module.name();  // a JIT module's name contains a pid
    return {appearance == Appearance::Light ? 0.82 : 0.71, 0.085, static_cast<double>(stableHash(name) % 360)};
}

Rgb fillByModule(const Recording& recording, FunctionId function, Appearance appearance) {
    if (recording.threadStateOf(function))
        return fillByKind(recording, function, appearance);
    return shadeOf(moduleTone(recording.moduleOf(function), appearance), recording.functions()[function]);
}

Rgb fillBySelfCost(double heat, Appearance appearance) {
    const double step = std::sqrt(std::clamp(heat, 0.0, 1.0));  // most functions are cool: spread those out
    const bool isLight = appearance == Appearance::Light;
    const Tone cold = isLight ? Tone{0.92, 0.02, 90} : Tone{0.38, 0.015, 70};
    const Tone hot = isLight ? Tone{0.70, 0.17, 38} : Tone{0.74, 0.165, 48};
    return toRgb({std::lerp(cold.lightness, hot.lightness, step), std::lerp(cold.chroma, hot.chroma, step),
                  std::lerp(cold.hue, hot.hue, step)});
}

}  // namespace

CodeKind codeKindOf(const Recording& recording, FunctionId function) {
    if (const std::optional<FrameKind> state = recording.threadStateOf(function))
        return kindOfState(*state);
    const Module& module = recording.moduleOf(function);
    if (module.isInKernel())
        return CodeKind::Kernel;
    const Function& code = recording.functions()[function];
    if (isInterpreterOf(recording, module))
        return CodeKind::Runtime;
    if (module.isUnknown() || !code.isNamed())
        return CodeKind::Unknown;
    if (isOwnCode(recording, function))
        return CodeKind::Own;
    if (code.language == SourceLanguage::Native)
        return CodeKind::Library;
    const bool isPackage = isGoDependency(code) || anyRuntimeLists(&Runtime::packageSources, code.file);
    return isPackage ? CodeKind::Package : CodeKind::Runtime;
}

Rgb fillByKind(const Recording& recording, FunctionId function, Appearance appearance) {
    const CodeKind kind = codeKindOf(recording, function);
    return isState(kind) ? fillOf(kind, appearance)
                         : shadeOf(colorFamilies.at(raw(kind)).tone(appearance), recording.functions()[function]);
}

Rgb fillBy(ColorBy colorBy, const Recording& recording, FunctionId function, double heat, Appearance appearance) {
    if (colorBy == ColorBy::Kind)
        return fillByKind(recording, function, appearance);
    return colorBy == ColorBy::Module ? fillByModule(recording, function, appearance)
                                      : fillBySelfCost(heat, appearance);
}

Rgb fillOfState(ThreadState state, Appearance appearance) {
    if (state == ThreadState::Running)
        return toRgb({appearance == Appearance::Light ? 0.66 : 0.72, 0.15, 58});
    if (state == ThreadState::Unknown)
        return neutralFill(appearance);
    if (isRunnable(state))
        return fillOf(CodeKind::Runnable, appearance);
    return fillOf(state == ThreadState::Sleeping ? CodeKind::Sleeping : CodeKind::Uninterruptible, appearance);
}

Rgb neutralFill(Appearance appearance) {
    return appearance == Appearance::Light ? Rgb{0xe4e5e9} : Rgb{0x3a3d44};
}

Rgb dimmed(Rgb fill, Appearance appearance) {
    return appearance == Appearance::Light ? mix(fill, Rgb{0xf7f7f8}, 0.75) : mix(fill, Rgb{0x24262b}, 0.82);
}

std::vector<LegendEntry> legendByKind(const Recording& recording, EventId event, Appearance appearance) {
    const bool tellsStates = event == recording.offCpuEvent() || event == recording.wallTimeEvent();
    std::array<bool, colorFamilies.size()> isPresent{};
    for (const FunctionId function : recording.functions().ids())
        isPresent.at(raw(codeKindOf(recording, function))) = true;
    std::vector<LegendEntry> entries;
    using enum CodeKind;  // the last entries are dropped if there is no room
    for (const CodeKind kind :
         {Sleeping, Uninterruptible, Runnable, Estimate, Own, Package, Runtime, Library, Kernel, Unknown, Unsampled}) {
        if (isPresent.at(raw(kind)) && (tellsStates || !isState(kind)))
            entries.push_back({Tr::tr(colorFamilies.at(raw(kind)).label), fillOf(kind, appearance)});
    }
    return entries;
}

std::vector<LegendEntry> legendOfStates(Appearance appearance) {
    using enum ThreadState;
    std::vector<LegendEntry> entries;
    for (const ThreadState state : {Running, Woken, Sleeping, Uninterruptible, Unknown})
        entries.push_back({state == Woken ? Tr::tr("Runnable") : intervalStateName(state),  // also preempted
                           fillOfState(state, appearance)});
    return entries;
}

std::vector<LegendEntry> legendBy(ColorBy colorBy, const Recording& recording, EventId event,
                                  std::span<const CostRow<ModuleId>> modules, Appearance appearance) {
    if (colorBy == ColorBy::Kind)
        return legendByKind(recording, event, appearance);
    if (colorBy == ColorBy::SelfCost) {
        return {{Tr::tr("No self cost"), fillBySelfCost(0, appearance)},
                {Tr::tr("Some self cost"), fillBySelfCost(0.25, appearance)},
                {Tr::tr("Highest self cost"), fillBySelfCost(1, appearance)}};
    }
    constexpr std::size_t maxModules = 5;
    std::vector<LegendEntry> entries;
    for (const CostRow<ModuleId>& row : modules.first(std::min(modules.size(), maxModules))) {
        const Module& module = recording.modules()[row.id];
        if (!module.hasOnlyNames())
            entries.push_back({moduleLabel(module), toRgb(moduleTone(module, appearance))});
    }
    return entries;
}

}  // namespace ember
