#include "core/runtimes/runtime.h"

#include <QRegularExpression>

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

const Runtime& firstRuntimeWith(const auto& fits) {
    const auto found = std::ranges::find_if(runtimes(), fits);
    return found == runtimes().end() ? runtimes().front() : *found;
}

}  // namespace

// Node comes before Python, since py-spy's form of a name would also match some of Node's.
std::span<const Runtime> runtimes() {
    static const std::array all{nativeRuntime(), nodeRuntime(), pythonRuntime(), jvmRuntime(),
                                dotnetRuntime(), goRuntime(),   erlangRuntime()};
    return all;
}

const Runtime& runtimeOfProgram(std::string_view fileName) {
    return firstRuntimeWith([&](const Runtime& runtime) { return matchesAnyGlob(runtime.programs, fileName); });
}

const Runtime& runtimeOfModule(std::string_view fileName) {
    return firstRuntimeWith([&](const Runtime& runtime) {
        return matchesAnyGlob(runtime.programs, fileName) || matchesAnyGlob(runtime.engines, fileName);
    });
}

const Runtime& runtimeOfLanguage(SourceLanguage language) {
    return firstRuntimeWith([&](const Runtime& runtime) { return runtime.language == language; });
}

bool isPackageName(const Function& function) {
    return matchesAnyGlob(runtimeOfLanguage(function.language).packageNames, function.name);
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

}  // namespace ember
