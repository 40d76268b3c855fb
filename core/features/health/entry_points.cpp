#include "core/features/health/entry_points.h"

#include <algorithm>

namespace ember {
namespace {

using namespace std::string_view_literals;

constexpr std::array entryNames{// glibc and musl
                                "_start"sv, "main"sv, "__libc_start_main"sv, "__libc_start_call_main"sv,
                                "libc_start_main_stage2"sv, "start_thread"sv, "thread_start"sv, "clone"sv, "clone3"sv,
                                "__clone"sv, "__clone3"sv, "_dl_start_user"sv, "_dl_start"sv, "_dl_init"sv,
                                // Fibers of makecontext and Boost.Context
                                "__start_context"sv, "__startcontext"sv, "make_fcontext"sv,
                                // C++, OpenMP, Qt and Java
                                "execute_native_thread_routine"sv, "gomp_thread_start"sv, "__kmp_launch_worker"sv,
                                "QThreadPrivate::start"sv, "thread_native_entry"sv};

// Go's stacks also begin wherever its scheduler switches to a stack of its own.
constexpr std::array entryPrefixes{"runtime.goexit"sv,     "runtime.mstart"sv,      "runtime.rt0_go"sv,
                                   "runtime.mcall"sv,      "runtime.systemstack"sv, "runtime.morestack"sv,
                                   "std::rt::lang_start"sv};

constexpr std::array runtimePrefixes{"libc.so"sv, "libc-2."sv,    "libpthread"sv, "ld-"sv,
                                     "libc++."sv, "libstdc++."sv, "libgomp."sv,   "libomp."sv};

}  // namespace

bool isEntryPoint(const Function& function) {
    const std::string_view name = function.name;
    return std::ranges::find(entryNames, name) != entryNames.end() || name.ends_with("::thread_start") ||
           std::ranges::any_of(entryPrefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

bool isRuntimeLibrary(const Module& module) {
    return std::ranges::any_of(runtimePrefixes,
                               [&](std::string_view prefix) { return module.name().starts_with(prefix); });
}

}  // namespace ember
