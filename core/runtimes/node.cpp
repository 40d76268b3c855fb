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
        return Diagnostic{
            "generated-code", Severity::Warning,
            Tr::tr("Node will not provide symbols for JavaScript functions. Start it with these options:"),
            nodeMapOptions, Tr::tr("Node’s built-in functions and native code have symbols without these options.")};
    }
    if (!launch.hasInterpreterSymbols && !options.contains(forInterpreted)) {
        return Diagnostic{"generated-code", Severity::Warning,
                          Tr::tr("Node will not provide symbols for interpreted (rarely run) functions. Also start it "
                                 "with this option:"),
                          forInterpreted, Tr::tr("JIT-compiled functions have symbols without this option.")};
    }
    return Diagnostic{"generated-code", Severity::Ok, Tr::tr("Node provides symbols for its JIT code.")};
}

}  // namespace

Runtime nodeRuntime() {
    return {
        .language = SourceLanguage::JavaScript,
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
