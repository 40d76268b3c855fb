#pragma once

#include "core/base/ids.h"

#include <vector>

namespace ember {

// Each has its own cause and its own remedy. Related ones stand together, and are tested for as ranges.
enum class ProblemKind : std::uint8_t {
    // The file
    Unfinished,
    CutShort,
    Damaged,
    UnreadLines,
    LostSamples,
    Throttled,
    NewerPerf,
    HardwareTrace,
    UnknownWeights,
    UntimedJitCode,
    ReusedJitCode,
    NegativeValues,
    NoSamples,
    // The stacks
    NoStacks,
    BrokenImport,
    StackCopyTooShort,
    StackUnreadable,
    ChainTooDeep,
    TooFewBranchRecords,
    SkippedCallers,
    NoFramePointers,
    NoUnwindTables,
    NoFileToUnwind,
    // The names
    BinaryMissing,
    BinaryMismatched,
    BinaryUnverified,
    BinaryChanged,
    NoSymbols,
    KernelSymbolsMissing,
    KernelSymbolsHidden,
    StaleJitMap,
    LateJitMap,
    NoJitSymbols,
    UnmappedCode,
    GuestCode,
    UnnamedImport,
    UnnamedKernelImport,
    IdenticalCode,
};

struct ModuleCost {
    ModuleId module{};
    Weight weight = 0;
};

struct Problem {
    ProblemKind kind{};
    Weight weight = 0;                // of the samples that it touches; 0 where that cannot be known
    std::vector<ModuleCost> modules;  // those concerned, costliest first
    bool isSerious = false;           // enough to change what the user would conclude
};

// What one examination of an event's samples found.
struct Examination {
    Weight sound = 0;  // of the samples that passed it
    std::vector<Problem> problems;
};

}  // namespace ember
