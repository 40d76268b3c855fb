// What is known of each language runtime. A runtime is one file in this folder, and one entry of `runtimes`.
#pragma once

#include "core/base/diagnostic.h"
#include "core/model/module.h"
#include "core/model/names.h"

#include <QStringList>

#include <optional>

namespace ember {

// These are in launch.h.
struct RuntimeLaunch;
struct RuntimeSetup;

// What a recording can lack of a runtime's code.
enum class RuntimeGap : std::uint8_t { Names, Callers, Lines };

struct Runtime {
    using Globs = std::vector<std::string_view>;  // a `*` at either end stands for any text
    using Patterns = QStringList;                 // regular expressions

    SourceLanguage language{};
    std::string_view languageName;  // as people write it

    // Detection.
    Globs programs;            // the file names of its interpreters or virtual machines
    Globs engines;             // those of the libraries that hold them, which any program may load
    std::string_view section;  // an ELF section that all its programs have
    Globs libraries;           // they start its threads, in functions that are unnamed without debug symbols

    // Symbol names.
    bool hasPlainSymbols = false;  // no mangling and no clone suffixes, unless they start with `_`
    Patterns namesWithFile;        // each captures a function and its source file
    Patterns tiers;                // JIT tier markers
    Patterns hashes;               // parts that differ from build to build
    Patterns serialNumbers;        // parts that shift when the source is edited; hexadecimal ones are captured
    // The function behind one of its names in a perf map or jitdump file, the same for all tiers; nothing for any
    // other name. Its `qualifier` tells namesakes of one file and line apart. The caller sets the language.
    std::optional<Function> (*parseJitName)(std::string_view name) = nullptr;

    // Special functions and files.
    Globs entryPoints;                            // a stack that reaches one is complete
    std::vector<std::string_view> stackRoots;     // symbols that have no caller, though their unwind rules give one
    std::vector<std::string_view> stackSwitches;  // symbols whose callers are on another stack, which is not copied
    Globs allocators;
    Globs packageSources;   // source files that are not the user's own
    Globs standardSources;  // more of those, which come with the runtime
    Globs packageNames;     // the runtime's own functions that have no source file

    // Recording.
    bool omitsLeafFramePointers = false;  // every other frame has one, though its unwind rules do not say so
    // What to add to the environment of any launched program, since that may start this runtime.
    RuntimeSetup (*prepareLaunch)(const RuntimeLaunch&) = nullptr;
    // Whether the file is one that `prepareLaunch` made the process write, and that is of no use.
    bool (*isByproduct)(const std::filesystem::path& file, Pid innerPid) = nullptr;
    // Asks a running process for its perf map or jitdump file, before the first sample. If it returns true, those
    // files are ours to remove, and `detach` is called after the last sample, on any thread.
    bool (*attach)(Pid) = nullptr;
    void (*detach)(Pid) = nullptr;

    // Advice.
    std::optional<Diagnostic> (*checkLaunch)(const RuntimeLaunch&) = nullptr;  // if the target is this runtime's
    QString (*advise)(RuntimeGap) = nullptr;  // how to record without that gap; empty if there is no way
};

Runtime nativeRuntime();
Runtime nodeRuntime();
Runtime pythonRuntime();
Runtime jvmRuntime();
Runtime dotnetRuntime();
Runtime goRuntime();
Runtime erlangRuntime();

// The first is the native runtime, which is the fallback.
std::span<const Runtime> runtimes();
const Runtime& runtimeOfProgram(std::string_view fileName);
const Runtime& runtimeOfModule(std::string_view fileName);  // a program, or an engine
const Runtime& runtimeOfLanguage(SourceLanguage language);

// Whether any runtime has the text in this list.
bool anyRuntimeLists(Runtime::Globs Runtime::* list, std::string_view text);
// `others`, followed by every runtime's patterns in that list.
QStringList patternsOfRuntimes(Runtime::Patterns Runtime::* list, QStringList others = {});

inline bool isEntryPoint(const Function& function) {
    return anyRuntimeLists(&Runtime::entryPoints, function.name);
}

inline bool isInstalledSource(std::string_view path) {
    return anyRuntimeLists(&Runtime::packageSources, path) || anyRuntimeLists(&Runtime::standardSources, path);
}

inline bool isRuntimeLibrary(const Module& module) {
    return anyRuntimeLists(&Runtime::libraries, module.name());
}

// Whether the program of this file name runs scripts or byte code, so that its own build says little of what it ran.
bool isInterpreter(std::string_view program);

bool isAllocator(std::string_view name);
bool isPackageName(const Function& function);  // see Runtime::packageNames

}  // namespace ember
