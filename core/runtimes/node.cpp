// Node and the other runtimes of JavaScript.
#include "core/base/tr.h"
#include "core/runtimes/runtime.h"

namespace ember {
namespace {

constexpr auto nodeMapOptions = "--perf-basic-prof --interpreted-frames-native-stack";

std::optional<Diagnostic> checkNodeLaunch(const RuntimeLaunch& launch) {
    if (launch.program != "node")
        return std::nullopt;
    const QString options = launch.words.join(' ').replace('_', '-');
    const QString forInterpreted = "--interpreted-frames-native-stack";
    if (!launch.hasJitSymbols && !options.contains("--perf-")) {
        return Diagnostic{"generated-code", Severity::Warning,
                          Tr::tr("Node will not name its JavaScript functions. Start it with these options:"),
                          nodeMapOptions, Tr::tr("Its built-in functions and native code are named without them.")};
    }
    if (!launch.hasInterpreterSymbols && !options.contains(forInterpreted)) {
        return Diagnostic{
            "generated-code", Severity::Warning,
            Tr::tr("Node will not name the functions that it seldom runs. Start it with this option too:"),
            forInterpreted, Tr::tr("Functions that it has compiled are named without it.")};
    }
    return Diagnostic{"generated-code", Severity::Ok, Tr::tr("Node names the code that it generates.")};
}

}  // namespace

Runtime nodeRuntime() {
    return {
        .programs = {"node", "nodejs", "deno", "bun"},
        // `JS:*parse /srv/app.js:10:5`
        .namesWithFile = {R"(^(?:JS|LazyCompile|Function|Script|Eval):[*~^+]?(.*?) ((?:\w+:|/).*|\S+)$)"},
        .tiers = {R"(^(?:JS|LazyCompile|Function|InterpretedFunction|Script|Eval):(?!:)[~^+*]?'? ?)"},
        .lacksUnwindTables = true,
        .perfMapOptions = nodeMapOptions,
        .checkLaunch = checkNodeLaunch,
    };
}

}  // namespace ember
