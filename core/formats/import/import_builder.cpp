#include "core/formats/import/import_builder.h"

#include "core/formats/import/script_threads.h"

namespace ember {
namespace {

// perf prints `[ext4]` for a kernel module without a file. A process's anonymous memory is in brackets too.
bool namesKernelModule(std::string_view name) {
    constexpr std::array ofProcesses{"[heap",     "[stack",   "[anon",    "[vdso",    "[vvar",
                                     "[vsyscall", "[vectors", "[sigpage", "[uprobes", "[JIT"};
    return name.starts_with('[') && name.ends_with(']') &&
           std::ranges::none_of(ofProcesses, [&](const char* start) { return name.starts_with(start); });
}

ModuleKind kindOf(const Module& module) {
    const std::string_view name = module.name();
    if (module.path.empty())
        return ModuleKind::Text;
    if (name == "[unknown]")
        return ModuleKind::Unknown;
    if (name == "[python]")  // as we export it
        return ModuleKind::Script;
    if (name == "[vdso]")
        return ModuleKind::Vdso;
    if (name.starts_with("[kernel.kallsyms]") || name.starts_with("vmlinux"))
        return ModuleKind::Kernel;
    if (name.ends_with(".ko") || name.find(".ko.") != std::string_view::npos || namesKernelModule(name))
        return ModuleKind::KernelModule;
    const bool isMap = name.starts_with("perf-") && name.ends_with(".map");
    const bool isDump = name.starts_with("jit-") && name.ends_with(".dump");
    return isMap || isDump || name.starts_with("jitted-") || name.starts_with("[JIT") ? ModuleKind::Jit
                                                                                      : ModuleKind::File;
}

// `ns::f(int (*)(), char) const` gives `ns::f`; `operator()` stays. Go's `main.(*T).run` has no parameters.
std::string_view withoutParameters(std::string_view name) {
    const std::size_t close = name.rfind(')');
    const std::string_view qualifiers = name.substr(close + 1);
    if (close == std::string_view::npos || !(qualifiers.empty() || qualifiers.starts_with(' ')))
        return name;
    if (qualifiers.find_first_of(">:") != std::string_view::npos)  // part of a type: `<(A, B) as Eq>::eq`
        return name;
    int depth = 0;
    for (std::size_t index = close + 1; index-- > 1;) {
        depth += int{name[index] == ')'} - int{name[index] == '('};
        if (const std::string_view head = name.substr(0, index); depth == 0)
            return head.ends_with("operator") || head.ends_with(' ') ? name : head;
    }
    return name;
}

}  // namespace

ModuleId ImportBuilder::module(std::string_view path, std::string_view buildId) {
    Module module{.path = std::string(path), .buildId = std::string(buildId)};
    const auto [known, isNew] = m_modules.try_emplace({module.path, module.buildId});
    if (isNew) {
        module.kind = kindOf(module);
        known->second = m_measurements.modules.add(std::move(module));
        m_names.symbolStatus.add(SymbolStatus::Found);
    }
    return known->second;
}

FunctionId ImportBuilder::function(ModuleId module, std::string_view name) {
    Function named =
        m_measurements.modules[module].isGenerated() ? Function{std::string(name)} : functionOfSignature(name);
    named.module = module;
    return function(std::move(named));
}

FunctionId ImportBuilder::function(Function function) {
    const auto [known, isNew] =
        m_functions.try_emplace({function.module, function.uniqueName(), function.file, function.line});
    if (isNew)
        known->second = m_names.functions.add(std::move(function));
    return known->second;
}

FunctionId ImportBuilder::unnamedFunction(ModuleId module) {
    const std::string name(m_measurements.modules[module].name());
    if (name.starts_with('['))
        return function({.name = name, .module = module});
    return function({.name = name.empty() ? "[unknown]" : '[' + name + ']', .module = module});
}

LocationId ImportBuilder::location(std::span<const FunctionId> chain, std::uint64_t offset) {
    const ModuleId module = m_names.functions[chain.front()].module;
    const Location location = m_measurements.modules[module].isUnknown()
                                  ? Location(module, {}, FrameKind::UnmappedAddress)
                                  : Location(module, ModuleOffset{offset});
    const auto [known, isNew] = m_locations.try_emplace({raw(location.offset), {chain.begin(), chain.end()}});
    if (isNew) {
        known->second = m_measurements.locations.add(location);
        m_names.chains.add(chain);
    }
    return known->second;
}

StackId ImportBuilder::stack(std::span<const LocationId> leafFirst) {
    if (leafFirst.empty())
        return m_stacks.child(StackId::Empty, location(std::array{unnamedFunction(module("[unknown]"))}, 0));
    StackId stack = StackId::Empty;
    for (std::size_t index = leafFirst.size(); index-- > 0;)
        stack = m_stacks.child(stack, leafFirst[index]);
    return stack;
}

ThreadId ImportBuilder::thread(Thread thread) {
    // A thread with an id may be renamed. One without is identified by its name.
    const auto [known, isNew] =
        m_threads.try_emplace({thread.process(), thread.tid, thread.tid == 0 ? thread.name : std::string()});
    if (!isNew && m_measurements.threads[known->second].name == thread.name)
        return known->second;
    if (!isNew)
        thread.previous = known->second;
    return known->second = m_measurements.threads.add(std::move(thread));
}

Recording ImportBuilder::finish(bool keepsInlined) && {
    for (Event& event : m_measurements.events)
        event.samples.sortByTime();
    m_measurements.stacks = std::move(m_stacks).finish();
    if (m_infersExecs)
        joinRenamedThreads(m_measurements, m_names);
    if (!keepsInlined)
        m_names.chains = m_names.chains.withoutInlined();
    return {std::move(m_measurements), std::move(m_names)};
}

Function functionOfSignature(std::string_view text) {
    const std::string_view plain = withoutParameters(text);
    return {std::string(plain), std::string(plain == text ? "" : text)};
}

void noteUnreadLine(Measurements& measurements, std::uint64_t number) {
    constexpr std::size_t maxListed = 20;
    measurements.anomalies.count(Anomaly::UnreadLines);
    if (measurements.unreadLines.size() < maxListed)
        measurements.unreadLines.push_back(number);
}

}  // namespace ember
