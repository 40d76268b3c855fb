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

Take takeLabel(Steps& steps, bool excludes) {
    return [&steps, excludes](const std::string& word) {
        const ByLabel given = parseLabel(word, excludes);
        auto& choice = stepLike<ByLabel>(steps, given, [](const ByLabel& a, const ByLabel& b) {
            return a.key == b.key && a.excludes == b.excludes;
        });
        if (given.values.empty())
            choice.values.clear();
        else if (!choice.values.empty() && std::ranges::count(choice.values, given.values.front()) == 0)
            choice.values.push_back(given.values.front());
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
        {"--time", "FROM,TO", Tr::tr("Include only this time range, in seconds from the first sample"),
         takeStep(steps, [](const std::string& word) { return parseTimeRange(QString::fromStdString(word)); })},
        {"--pid", "PID,…", Tr::tr("Include only these processes"), takeIds<ByProcess>(steps, false)},
        {"--tid", "TID,…", Tr::tr("Include only these threads"), takeIds<ByThread>(steps, false)},
        {"-c,--comm", "NAME", Tr::tr("Include only threads with this name"),
         takeName(steps, false, &ByThreadName::ids)},
        {"-C,--cpu", "CPU,…", Tr::tr("Include only these CPUs"), takeCpus(steps, false)},
        {"-d,--module", "NAME", Tr::tr("Include only samples taken in this module"),
         takeName(steps, false, &ByModule::names)},
        {"--from-source", "NAME", Tr::tr("Include only this source of a merged recording"),
         takeName(steps, false, &BySource::ids)},
        {"--exclude-source", "NAME", Tr::tr("Exclude this source of a merged recording"),
         takeName(steps, true, &BySource::ids)},
        {"--label", "KEY[=VALUE]",
         Tr::tr("Include only samples with this label, such as variable=table or one from pprof"),
         takeLabel(steps, false)},
        {"--exclude-label", "KEY[=VALUE]", Tr::tr("Exclude samples with this label"), takeLabel(steps, true)},
        {"--exclude-pid", "PID,…", Tr::tr("Exclude these processes"), takeIds<ByProcess>(steps, true)},
        {"--exclude-tid", "TID,…", Tr::tr("Exclude these threads"), takeIds<ByThread>(steps, true)},
        {"--exclude-comm", "NAME", Tr::tr("Exclude threads with this name"), takeName(steps, true, &ByThreadName::ids)},
        {"--exclude-cpu", "CPU,…", Tr::tr("Exclude these CPUs"), takeCpus(steps, true)},
        {"--exclude-module", "NAME", Tr::tr("Exclude samples taken in this module"),
         takeStep(steps, [](const std::string& word) { return ByModule{{word}, true}; })},
        {"--focus", "REGEX", Tr::tr("Keep only stacks containing a function that matches REGEX"),
         takePattern(steps, false)},
        {"--ignore", "REGEX", Tr::tr("Exclude stacks containing a function that matches REGEX"),
         takePattern(steps, true)},
        {"--focus-function", "NAME", Tr::tr("Keep only this function and its callees"),
         takeFunction<FocusFunction>(steps)},
        {"--focus-subtree", "A;B;…", Tr::tr("Keep only the subtree at this call path from the root"),
         takeStep(steps, [](const std::string& word) { return FocusSubtree{parseNamePath(word)}; })},
        {"--drop", "NAME", Tr::tr("Exclude stacks containing this function"), takeFunction<DropFunction>(steps)},
        {"--merge", "NAME", Tr::tr("Merge this function’s self cost into its callers"),
         takeFunction<MergeFunction>(steps)},
        {"--collapse", "NAME", Tr::tr("Collapse all callees into this function’s self cost"),
         takeFunction<CollapseFunction>(steps)},
        {"--collapse-recursion", "NAME", Tr::tr("Collapse this function’s recursion to one frame per stack"),
         takeFunction<CollapseRecursion>(steps)},
        {"--collapse-module", "NAME", Tr::tr("Collapse this module’s frames to its entry points"),
         takeStep(steps, [](const std::string& word) { return CollapseModule{word}; })},
        {"--no-kernel", "", Tr::tr("Attribute kernel cost to the calling code"),
         takeStep(steps, [](const std::string&) { return HideKernel(); })},
        {"--my-code", "", Tr::tr("Attribute library and kernel cost to the callers in your code"),
         [&steps](const std::string&) { ownershipIn(steps); }},
        {"--mine", "PATH", Tr::tr("Like --my-code, and treat this source file, module or directory as your code"),
         [&steps](const std::string& path) { ownershipIn(steps).set(path, true); }},
        {"--not-mine", "PATH",
         Tr::tr("Like --my-code, but do not treat this source file, module or directory as your code"),
         [&steps](const std::string& path) { ownershipIn(steps).set(path, false); }},
    };
}

}  // namespace ember
