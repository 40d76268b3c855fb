#include "core/runtimes/runtime.h"

#include "core/base/tr.h"

#include <algorithm>

namespace ember {
namespace {

bool matchesAnyGlob(const Runtime::Globs& globs, std::string_view text) {
    return std::ranges::any_of(globs, [text](std::string_view glob) {
        if (!glob.starts_with('*'))
            return glob.ends_with('*') ? text.starts_with(glob.substr(0, glob.size() - 1)) : text == glob;
        return glob.ends_with('*') ? text.find(glob.substr(1, glob.size() - 2)) != std::string_view::npos
                                   : text.ends_with(glob.substr(1));
    });
}

}  // namespace

// Node comes before Python, since py-spy's form of a name would also match some of Node's.
std::span<const Runtime> runtimes() {
    static const std::array all{nativeRuntime(), nodeRuntime(), pythonRuntime(), jvmRuntime(),
                                dotnetRuntime(), goRuntime(),   erlangRuntime()};
    return all;
}

const Runtime& runtimeOfProgram(std::string_view fileName) {
    const auto found = std::ranges::find_if(
        runtimes(), [&](const Runtime& runtime) { return matchesAnyGlob(runtime.programs, fileName); });
    return found == runtimes().end() ? runtimes().front() : *found;
}

bool anyRuntimeLists(Runtime::Globs Runtime::* list, std::string_view text) {
    return std::ranges::any_of(runtimes(), [&](const Runtime& runtime) { return matchesAnyGlob(runtime.*list, text); });
}

QStringList patternsOfRuntimes(Runtime::Patterns Runtime::* list, QStringList others) {
    for (const Runtime& runtime : runtimes())
        others += runtime.*list;
    return others;
}

// glibc, jemalloc, tcmalloc and mimalloc each have their own prefix for the usual names.
bool isInterpreter(std::string_view program) {
    static const QRegularExpression others(
        R"(^((ba|da|z|k|tcl)?sh|python|pypy|perl|ruby|php|lua|luajit|[gm]?awk|make|R)[\d.]*(d|t|-dbg)?$)");
    return anyRuntimeLists(&Runtime::programs, program) || QString::fromUtf8(program).contains(others);
}

bool isAllocator(std::string_view name) {
    for (const std::string_view prefix : {"__GI_", "__libc_", "je_", "tc_", "mi_"}) {
        if (name.starts_with(prefix))
            name.remove_prefix(prefix.size());
    }
    return anyRuntimeLists(&Runtime::allocators, name);
}

QString jitFramePointerRemedy() {
    return Tr::tr("JIT code must preserve frame pointers: run Java with “%1” and record with “-g”.")
        .arg(jvmRuntime().framePointerOptions);
}

QString jitSymbolsRemedy() {
    return Tr::tr("Run Node with “%1”, Python with “%2”, Java with “%3”, or .NET with “%4”.")
        .arg(nodeRuntime().perfMapOptions, pythonRuntime().perfMapOptions, jvmRuntime().perfMapOptions,
             dotnetRuntime().perfMapOptions);
}

}  // namespace ember
