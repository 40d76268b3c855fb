#pragma once

#include "core/query/filter/function_name.h"
#include "core/query/filter/ownership.h"

#include <algorithm>
#include <variant>

namespace ember {

// Steps that choose samples. Their order does not matter.

struct TimeRange {
    Nanoseconds from = 0;  // counted from the recording's first sample
    Nanoseconds to = 0;    // inclusive

    bool operator==(const TimeRange&) const = default;
};

template <class Id, class Tag>
struct ByIds {
    std::vector<Id> ids;
    bool excludes = false;

    bool operator==(const ByIds&) const = default;
};

using ByProcess = ByIds<Pid, struct ProcessTag>;
using ByThread = ByIds<Pid, struct ThreadTag>;
using ByThreadName = ByIds<std::string, struct ThreadNameTag>;
using ByCpu = ByIds<Cpu, struct CpuTag>;
using BySource = ByIds<std::string, struct SourceTag>;  // of a merged recording

struct ByLabel {  // samples that have one of these values for the key; with no values, any
    std::string key;
    std::vector<std::string> values;
    bool excludes = false;

    bool operator==(const ByLabel&) const = default;
};

// Steps that choose or transform stacks. They apply in order.

struct ByModule {  // of the leaf
    std::vector<std::string> names;
    bool excludes = false;

    bool operator==(const ByModule&) const = default;
};

struct ByPattern {  // stacks in which some function's name matches
    std::string expression;
    bool excludes = false;

    bool operator==(const ByPattern&) const = default;
};

template <class Tag>
struct OnFunction {
    FunctionName function;

    bool operator==(const OnFunction&) const = default;
};

// With f as the function, the stack `main;f;g;f;h` becomes:
using FocusFunction = OnFunction<struct FocusTag>;          // f;g;f;h, and a stack without f is dropped
using DropFunction = OnFunction<struct DropTag>;            // dropped
using MergeFunction = OnFunction<struct MergeTag>;          // main;g;h
using CollapseFunction = OnFunction<struct CollapseTag>;    // main;f
using CollapseRecursion = OnFunction<struct RecursionTag>;  // main;f;h

struct FocusSubtree {  // keeps the stacks that start with the path, from its last function on
    NamePath path;

    bool operator==(const FocusSubtree&) const = default;
};

struct CollapseModule {  // of consecutive frames in the module, keeps the outermost
    std::string name;

    bool operator==(const CollapseModule&) const = default;
};

struct HideInlined {  // applies before all other steps, wherever it stands
    bool operator==(const HideInlined&) const = default;
};

// Without it, an interpreter's own frames are left out of the stacks that have frames of the program it runs.
struct ShowInterpreter {  // applies before all other steps, wherever it stands
    bool operator==(const ShowInterpreter&) const = default;
};

// These two, like MergeFunction, give a hidden frame's cost to its caller.
// A stack that would have no frame left keeps its outermost, so no cost is lost.
struct HideKernel {
    bool operator==(const HideKernel&) const = default;
};

struct JustMyCode {
    Ownership ownership;

    bool operator==(const JustMyCode&) const = default;
};

// Saved files store a step's kind as its index here, so a new one goes last.
using FilterStep =
    std::variant<TimeRange, ByProcess, ByThread, ByThreadName, ByCpu, ByModule, ByPattern, FocusFunction, DropFunction,
                 MergeFunction, CollapseFunction, CollapseRecursion, FocusSubtree, CollapseModule, HideInlined,
                 HideKernel, JustMyCode, BySource, ShowInterpreter, ByLabel>;

// Says which samples count, and how their stacks are seen.
struct Filter {
    EventId event{};
    std::vector<FilterStep> steps;

    // Adds a step, unless it is there. There is one time range, one Just my code, and one choice of processes,
    // threads, CPUs, modules and each label's values to keep: a second replaces the first.
    Filter with(FilterStep step) const;

    template <class Step>
    Filter without() const {
        Filter rest = *this;
        std::erase_if(rest.steps, [](const FilterStep& step) { return std::holds_alternative<Step>(step); });
        return rest;
    }

    template <class Step>
    const Step* find() const {
        for (const FilterStep& step : steps) {
            if (const Step* found = std::get_if<Step>(&step))
                return found;
        }
        return nullptr;
    }

    // The ownership of its Just my code step, if it has one.
    Ownership ownershipOr(const Ownership& otherwise) const {
        return find<JustMyCode>() ? find<JustMyCode>()->ownership : otherwise;
    }

    // The steps on which the call tree depends.
    std::vector<FilterStep> stackSteps() const;

    bool operator==(const Filter&) const = default;
};

// Makes one visitor of a FilterStep from a lambda for each kind.
template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

}  // namespace ember
