#pragma once

#include "core/python/layout.h"
#include "core/symbols/elf/elf_file.h"

namespace ember {

// A CPython in a program or library, by the addresses of its file or of a process.
struct PythonInterpreter {
    struct Range {
        std::uint64_t start = 0;
        std::uint64_t size = 0;

        bool contains(std::uint64_t address) const { return address - start < size; }
    };

    std::optional<PythonLayout> layout;  // nothing if this version or build is not supported
    Range code;                          // all of its machine code
    Range evalLoop;                      // _PyEval_EvalFrameDefault, without its cold part
    Range runtime;                       // _PyRuntime
    ModuleOffset codeOffset{};

    // Nothing if the file has none. Only exported symbols are used, which every build has for its extension modules.
    static std::optional<PythonInterpreter> in(const ElfFile& file);
    bool isMappedBy(ModuleOffset offset, std::uint64_t length) const {
        return raw(codeOffset) + (evalLoop.start - code.start) - raw(offset) < length;
    }
    // In a process that has mapped the file's code from `offset` at `start`.
    PythonInterpreter mappedAt(ProcessAddress start, ModuleOffset offset) const;
};

}  // namespace ember
