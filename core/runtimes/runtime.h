// What is known of each language runtime. A runtime is one file in this folder, and one entry of `runtimes`.
#pragma once

#include "core/base/diagnostic.h"
#include "core/model/module.h"
#include "core/model/names.h"

#include <QStringList>

#include <optional>

namespace ember {

// How a program is about to be started, or was started.
struct RuntimeLaunch {
    QString program;                     // its file name
    QStringList words;                   // of its command line and environment
    bool hasJitSymbols = false;          // it is running, and has a perf map or a jitdump file
    bool hasInterpreterSymbols = false;  // which also covers its interpreted functions
};

struct Runtime {
    using Globs = std::vector<std::string_view>;  // a `*` at either end stands for any text
    using Patterns = QStringList;                 // regular expressions

    SourceLanguage language{};

    // Detection.
    Globs programs;            // the file names of its interpreters or virtual machines
    std::string_view section;  // an ELF section that all its programs have
    Globs libraries;           // they start its threads, in functions that are unnamed without debug symbols

    // Symbol names.
    bool hasPlainSymbols = false;  // no mangling and no clone suffixes, unless they start with `_`
    Patterns namesWithFile;        // each captures a function and its source file
    Patterns tiers;                // JIT tier markers
    Patterns hashes;               // parts that differ from build to build
    Patterns serialNumbers;        // parts that shift when the source is edited; hexadecimal ones are captured

    // Special functions and files.
    Globs entryPoints;                            // a stack that reaches one is complete
    std::vector<std::string_view> stackRoots;     // symbols that have no caller, though their unwind rules give one
    std::vector<std::string_view> stackSwitches;  // symbols whose callers are on another stack, which is not copied
    Globs allocators;
    Globs packageSources;  // source files that are not the user's own

    // Recording.
    bool lacksUnwindTables = false;       // its JIT code has only frame pointers
    bool omitsLeafFramePointers = false;  // every other frame has one, though its unwind rules do not say so
    QString perfMapOptions;               // the options that make it write a perf map
    QString framePointerOptions;          // those that make its JIT code keep frame pointers, if it needs any
    std::optional<Diagnostic> (*checkLaunch)(const RuntimeLaunch&) = nullptr;  // checks for JIT symbols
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

// Whether any runtime has the text in this list.
bool anyRuntimeLists(Runtime::Globs Runtime::* list, std::string_view text);
// `others`, followed by every runtime's patterns in that list.
QStringList patternsOfRuntimes(Runtime::Patterns Runtime::* list, QStringList others = {});

inline bool isEntryPoint(const Function& function) {
    return anyRuntimeLists(&Runtime::entryPoints, function.name);
}

inline bool isRuntimeLibrary(const Module& module) {
    return anyRuntimeLists(&Runtime::libraries, module.name());
}

// Whether the program of this file name runs scripts or byte code, so that its own build says little of what it ran.
bool isInterpreter(std::string_view program);

bool isAllocator(std::string_view name);

// The remedy for JIT code without symbols, if its runtime is not known.
QString jitSymbolsRemedy();
QString jitFramePointerRemedy();  // likewise, for stacks that break off in it

}  // namespace ember
