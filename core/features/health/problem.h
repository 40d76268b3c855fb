#pragma once

#include "core/base/ids.h"

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

namespace ember {

// Each has one row in diagnosis.cpp, with its code, severity, texts and action.
enum class ProblemKind : std::uint8_t {
    // The file
    Unfinished,
    Truncated,
    Damaged,
    UnreadLines,
    LostSamples,
    LostSideBand,
    LostAllocations,
    UnfollowedHeaps,
    Throttled,
    UnsampledTime,
    KernelLeftOut,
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
    SwitchedStacks,
    GoFramelessSwitches,
    GoForeignFrames,
    GoUntracedSwitches,
    VirtualThreads,
    ReadWhileBlocked,
    NoFramePointers,
    NoUnwindTables,
    NoFileToUnwind,
    UnreadPython,
    UnknownPython,
    ForbiddenPython,
    NoPythonFrames,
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
    Count
};

constexpr double seriousShare = 0.05;  // of the cost

inline bool isAtLeast(double share, std::uint64_t part, std::uint64_t whole) {
    return static_cast<double>(part) >= share * static_cast<double>(whole);
}

struct ModuleCost {
    ModuleId module{};
    Weight weight = 0;
};

struct Problem {
    ProblemKind kind{};
    Weight weight = 0;                    // of the samples that it affects; 0 if unknown
    std::vector<ModuleCost> modules;      // the affected ones, costliest first
    bool isSerious = false;               // enough to change what the user would conclude
    std::optional<std::uint64_t> offset;  // the first known file offset of the problem
};

// What one examination of an event's samples found.
struct Examination {
    Weight healthyWeight = 0;  // of the samples without a problem
    std::vector<Problem> problems;
};

// Sums weights by kind of problem and by module.
class ProblemTally {
public:
    void add(ProblemKind kind, Weight weight) { m_entries[kind].weight += weight; }
    void blame(ProblemKind kind, ModuleId module, Weight weight) { m_entries[kind].modules[module] += weight; }

    std::vector<Problem> problems() const {
        std::vector<Problem> problems;
        for (const auto& [kind, entry] : m_entries) {
            Problem& problem = problems.emplace_back(Problem{kind, entry.weight});
            for (const auto& [module, weight] : entry.modules)
                problem.modules.push_back({module, weight});
            std::ranges::stable_sort(problem.modules, std::greater(), &ModuleCost::weight);
        }
        return problems;
    }

private:
    struct Entry {
        Weight weight = 0;
        std::map<ModuleId, Weight> modules;
    };

    std::map<ProblemKind, Entry> m_entries;
};

}  // namespace ember
