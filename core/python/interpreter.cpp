#include "core/python/interpreter.h"

#include "core/runtimes/python.h"
#include "core/symbols/elf/elf_symbols.h"

#include <elf.h>

namespace ember {
namespace {

std::optional<PythonInterpreter::Range> rangeOfExport(const ElfFile& file, std::string_view name) {
    const std::vector<ElfExport> found = exportsNamed(file, name);
    return found.empty() ? std::nullopt : std::optional(PythonInterpreter::Range{raw(found[0].address), found[0].size});
}

// Only 3.11 and later state their version. Before, each has a function that the one before it lacks.
int minorVersionOf(const ElfFile& file) {
    if (const auto version = rangeOfExport(file, "Py_Version")) {
        const Bytes bytes = file.bytesFrom(ElfAddress{version->start});
        const std::uint64_t number = bytes.size() < 8 ? 0 : ByteReader(bytes, file.order()).u64("version");
        return number >> 24U == 3 ? int((number >> 16U) & 0xffU) : 0;
    }
    for (const auto& [minor, function] : {std::pair(10, "Py_NewRef"), {9, "PyFrame_GetBack"}, {8, "PyConfig_Read"}}) {
        if (rangeOfExport(file, function))
            return minor;
    }
    return 0;
}

}  // namespace

std::optional<PythonInterpreter> PythonInterpreter::in(const ElfFile& file) {
    std::optional<Range> evalLoop = rangeOfExport(file, evalLoopNames[0]);
    if (!evalLoop)
        evalLoop = rangeOfExport(file, evalLoopNames[1]);
    const std::optional<ModuleOffset> offset = evalLoop ? file.offsetOf(ElfAddress{evalLoop->start}) : std::nullopt;
    const auto segment = offset ? file.codeSegmentIn(*offset, 1) : std::nullopt;
    if (!segment)
        return std::nullopt;

    const auto [first, last] = *segment;
    PythonInterpreter found{.code = {evalLoop->start - (raw(*offset) - raw(first)), raw(last) - raw(first)},
                            .evalLoop = *evalLoop,
                            .runtime = rangeOfExport(file, "_PyRuntime").value_or(Range()),
                            .codeOffset = first};
    if (found.runtime.size > 0 && (file.machine() == EM_X86_64 || file.machine() == EM_AARCH64) && sizeof(void*) == 8)
        found.layout = PythonLayout::of(minorVersionOf(file), file.bytesFrom(ElfAddress{found.runtime.start}));
    return found;
}

PythonInterpreter PythonInterpreter::mappedAt(ProcessAddress start, ModuleOffset offset) const {
    const std::uint64_t bias = raw(start) + (raw(codeOffset) - raw(offset)) - code.start;
    PythonInterpreter mapped = *this;
    for (std::uint64_t* address : {&mapped.code.start, &mapped.evalLoop.start, &mapped.runtime.start})
        *address += bias;
    return mapped;
}

}  // namespace ember
