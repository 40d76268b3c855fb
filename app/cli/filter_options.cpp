#include "app/cli/filter_options.h"

#include "app/options/option_values.h"
#include "core/query/filter/filter_text.h"
#include "core/query/filter/transform.h"

#include <QRegularExpression>

namespace ember {
namespace {

using Steps = std::vector<FilterStep>;
using Take = std::function<void(const std::string&)>;

// An option that is repeated adds to its own earlier step.
template <class Step>
Step& stepLike(Steps& steps, Step fresh, bool (*isLike)(const Step&, const Step&)) {
    for (FilterStep& step : steps) {
        if (Step* found = std::get_if<Step>(&step); found && isLike(*found, fresh))
            return *found;
    }
    return std::get<Step>(steps.emplace_back(std::move(fresh)));
}

template <class Choice>
Choice& choiceIn(Steps& steps, bool excludes) {
    return stepLike<Choice>(steps, {{}, excludes},
                            [](const Choice& a, const Choice& b) { return a.excludes == b.excludes; });
}

Ownership& ownershipIn(Steps& steps) {
    return stepLike<JustMyCode>(steps, {}, [](const JustMyCode&, const JustMyCode&) { return true; }).ownership;
}

template <class Choice>
Take takeIds(Steps& steps, bool excludes) {
    return [&steps, excludes](const std::string& list) {
        for (const QString& id : QString::fromStdString(list).split(','))  // perf reports an unknown thread as -1
            choiceIn<Choice>(steps, excludes).ids.push_back(parseInteger<Pid>(id.toStdString(), -1));
    };
}

// `0,2-5`, as perf takes them.
Take takeCpus(Steps& steps, bool excludes) {
    return [&steps, excludes](const std::string& list) {
        for (const QString& range : QString::fromStdString(list).split(',')) {
            const Cpu first = parseInteger<Cpu>(range.section('-', 0, 0).toStdString(), 0);
            const Cpu last =
                range.contains('-') ? parseInteger<Cpu>(range.section('-', 1).toStdString(), first) : first;
            for (unsigned cpu = first; cpu <= last; ++cpu)
                choiceIn<ByCpu>(steps, excludes).ids.push_back(static_cast<Cpu>(cpu));
        }
    };
}

template <class Choice>
Take takeName(Steps& steps, bool excludes, std::vector<std::string> Choice::* names) {
    return [&steps, excludes, names](const std::string& name) {
        (choiceIn<Choice>(steps, excludes).*names).push_back(name);
    };
}

template <class Parse>
Take takeStep(Steps& steps, Parse parse) {
    return [&steps, parse](const std::string& word) { steps.emplace_back(blamingUsage([&] { return parse(word); })); };
}

Take takePattern(Steps& steps, bool excludes) {
    return takeStep(steps, [excludes](const std::string& word) {
        compilePattern(word);
        return ByPattern{word, excludes};
    });
}

template <class Step>
Take takeFunction(Steps& steps) {
    return takeStep(steps, [](const std::string& word) { return Step{parseFunctionName(word)}; });
}

}  // namespace

std::vector<Option> filterOptions(Steps& steps) {
    return {
        {"--time", "FROM,TO", Tr::tr("Only this range, in seconds from the first sample"),
         takeStep(steps, [](const std::string& word) { return parseTimeRange(QString::fromStdString(word)); })},
        {"--pid", "PID,…", Tr::tr("Count only these processes"), takeIds<ByProcess>(steps, false)},
        {"--tid", "TID,…", Tr::tr("Count only these threads"), takeIds<ByThread>(steps, false)},
        {"-c,--comm", "NAME", Tr::tr("Count only threads of this name"), takeName(steps, false, &ByThreadName::ids)},
        {"-C,--cpu", "CPU,…", Tr::tr("Count only these CPUs"), takeCpus(steps, false)},
        {"-d,--module", "NAME", Tr::tr("Count only what ran in this module"), takeName(steps, false, &ByModule::names)},
        {"--from-source", "NAME", Tr::tr("Count only this source of a merged recording"),
         takeName(steps, false, &BySource::ids)},
        {"--exclude-source", "NAME", Tr::tr("Leave out this source"), takeName(steps, true, &BySource::ids)},
        {"--exclude-pid", "PID,…", Tr::tr("Leave out these processes"), takeIds<ByProcess>(steps, true)},
        {"--exclude-tid", "TID,…", Tr::tr("Leave out these threads"), takeIds<ByThread>(steps, true)},
        {"--exclude-comm", "NAME", Tr::tr("Leave out threads of this name"), takeName(steps, true, &ByThreadName::ids)},
        {"--exclude-cpu", "CPU,…", Tr::tr("Leave out these CPUs"), takeCpus(steps, true)},
        {"--exclude-module", "NAME", Tr::tr("Leave out what ran in this module"),
         takeStep(steps, [](const std::string& word) { return ByModule{{word}, true}; })},
        {"--focus", "REGEX", Tr::tr("Keep the stacks in which a function matches"), takePattern(steps, false)},
        {"--ignore", "REGEX", Tr::tr("Drop the stacks in which a function matches"), takePattern(steps, true)},
        {"--focus-function", "NAME", Tr::tr("Keep this function and what it calls"),
         takeFunction<FocusFunction>(steps)},
        {"--focus-subtree", "A;B;…", Tr::tr("Keep what lies below this path from the root"),
         takeStep(steps, [](const std::string& word) { return FocusSubtree{parseNamePath(word)}; })},
        {"--drop", "NAME", Tr::tr("Drop the stacks that hold this function"), takeFunction<DropFunction>(steps)},
        {"--merge", "NAME", Tr::tr("Give this function’s own cost to its callers"), takeFunction<MergeFunction>(steps)},
        {"--collapse", "NAME", Tr::tr("Give this function the cost of all that it calls"),
         takeFunction<CollapseFunction>(steps)},
        {"--collapse-recursion", "NAME", Tr::tr("Show this function once in each stack"),
         takeFunction<CollapseRecursion>(steps)},
        {"--collapse-module", "NAME", Tr::tr("Show only where this module was entered"),
         takeStep(steps, [](const std::string& word) { return CollapseModule{word}; })},
        {"--no-kernel", "", Tr::tr("Give the kernel’s cost to the code that called it"),
         takeStep(steps, [](const std::string&) { return HideKernel(); })},
        {"--my-code", "", Tr::tr("Give the cost of libraries and the kernel to your code that called them"),
         [&steps](const std::string&) { ownershipIn(steps); }},
        {"--mine", "PATH", Tr::tr("Like --my-code, and this source file, module or folder is yours"),
         [&steps](const std::string& path) { ownershipIn(steps).set(path, true); }},
        {"--not-mine", "PATH", Tr::tr("Like --my-code, and this source file, module or folder is not yours"),
         [&steps](const std::string& path) { ownershipIn(steps).set(path, false); }},
    };
}

}  // namespace ember
