#include "core/query/filter/filter_labels.h"

#include "core/heap/heap_event.h"
#include "core/query/filter/time_labels.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"

namespace ember {
namespace {

class Labeller {
public:
    explicit Labeller(const Recording& recording) : m_recording(recording) {}

    QString operator()(const TimeRange& range) const {
        const Nanoseconds length = m_recording.timeSpan().value_or(TimeSpan()).length();
        return formatMoments({range.from, std::max(range.from, std::min(range.to, length))});
    }

    QString operator()(const ByProcess& choice) const {
        const QString names = listOf(choice.ids, [this](Pid pid) { return taskLabel(pid); });
        return (choice.excludes ? Tr::tr("Excluding process %1") : Tr::tr("Process %1")).arg(names);
    }
    QString operator()(const ByThread& choice) const {
        if (choice.excludes && choice.ids.size() > 4)  // there can be hundreds of idle threads
            return Tr::tr("Excluding %Ln threads", nullptr, int(choice.ids.size()));
        return threadsLabel(listOf(choice.ids, [this](Pid tid) { return taskLabel(tid); }), choice.excludes);
    }
    QString operator()(const ByThreadName& choice) const {
        return threadsLabel(listOf(choice.ids, textOf), choice.excludes);
    }
    QString operator()(const ByCpu& choice) const {
        return (choice.excludes ? Tr::tr("Excluding CPU %1") : Tr::tr("CPU %1")).arg(listOf(choice.ids, [](Cpu cpu) {
            return QString::number(cpu);
        }));
    }
    QString operator()(const BySource& choice) const {
        return (choice.excludes ? Tr::tr("Excluding source %1") : Tr::tr("Source %1")).arg(listOf(choice.ids, textOf));
    }
    QString operator()(const ByLabel& choice) const {
        const QString values = choice.values.empty() ? QString() : '=' + listOf(choice.values, textOf);
        return (choice.excludes ? Tr::tr("Excluding label %1") : Tr::tr("Label %1")).arg(textOf(choice.key) + values);
    }
    QString operator()(const ByModule& choice) const {
        return (choice.excludes ? Tr::tr("Excluding module %1") : Tr::tr("Module %1"))
            .arg(listOf(choice.names, [this](const std::string& name) { return moduleName(name); }));
    }
    QString operator()(const ByPattern& choice) const {
        return (choice.excludes ? Tr::tr("Stacks without: %1") : Tr::tr("Stacks with: %1"))
            .arg(textOf(choice.expression));
    }

    QString operator()(const FocusFunction& step) const { return Tr::tr("Focus: %1").arg(functionName(step.function)); }
    QString operator()(const DropFunction& step) const {
        return Tr::tr("Excluded: %1").arg(functionName(step.function));
    }
    QString operator()(const MergeFunction& step) const {
        return Tr::tr("Merged: %1").arg(functionName(step.function));
    }
    QString operator()(const CollapseFunction& step) const {
        return Tr::tr("Collapsed: %1").arg(functionName(step.function));
    }
    QString operator()(const CollapseRecursion& step) const {
        return Tr::tr("Recursion collapsed: %1").arg(functionName(step.function));
    }
    QString operator()(const FocusSubtree& step) const {
        return Tr::tr("Subtree: %1").arg(step.path.empty() ? QString() : functionName(step.path.back()));
    }
    QString operator()(const CollapseModule& step) const { return Tr::tr("Collapsed: %1").arg(moduleName(step.name)); }
    QString operator()(const HideInlined&) const { return Tr::tr("No inlined frames"); }
    QString operator()(const ShowInterpreter&) const { return Tr::tr("With the interpreter’s frames"); }
    QString operator()(const HideKernel&) const { return Tr::tr("No kernel frames"); }
    QString operator()(const JustMyCode&) const { return Tr::tr("Just my code"); }

private:
    static QString textOf(const std::string& text) { return printable(text); }
    static QString threadsLabel(const QString& names, bool excludes) {
        return (excludes ? Tr::tr("Excluding thread %1") : Tr::tr("Thread %1")).arg(names);
    }

    template <class Item, class Label>
    static QString listOf(const std::vector<Item>& items, Label label) {
        QStringList labels;
        for (const Item& item : items)
            labels.append(label(item));
        return labels.join(", ");
    }

    QString taskLabel(Pid tid) const {
        const auto thread = std::ranges::find(m_recording.threads(), tid, &Thread::tid);
        return thread == m_recording.threads().end()
                   ? QString::number(tid)
                   : titleAcrossExecs(m_recording, ThreadId(thread - m_recording.threads().begin()));
    }

    QString moduleName(const std::string& name) const {
        const auto& modules = m_recording.modules();
        const auto module = std::ranges::find_if(modules, [&](const Module& each) { return isNamed(each, name); });
        return module == modules.end() ? printable(name) : moduleLabel(*module);
    }

    QString functionName(const FunctionName& name) const {
        constexpr qsizetype longest = 32;
        const std::vector<FunctionId> functions = functionsNamed(m_recording, name);
        return nameWithin(functions.empty() ? name.fullName : m_recording.functions()[functions.front()].name, longest);
    }

    const Recording& m_recording;
};

}  // namespace

QString labelOf(const Recording& recording, const FilterStep& step) {
    return std::visit(Labeller(recording), step);
}

QString labelOf(const Recording& recording, EventId event, const FilterStep& step) {
    constexpr Nanoseconds momentsToTellApart = 200;
    const std::optional<HeapMeasure> measure = heapMeasureOf(recording.events()[event]);
    const auto* range = std::get_if<TimeRange>(&step);
    if (!range || (measure != HeapMeasure::Peak && measure != HeapMeasure::Growth))
        return labelOf(recording, step);
    if (measure == HeapMeasure::Peak)
        return Tr::tr("Peak in %1", "a time range").arg(labelOf(recording, step));
    if (range->from > 0)
        return Tr::tr("Growth in %1", "a time range").arg(labelOf(recording, step));
    const Nanoseconds length = recording.timeSpan().value_or(TimeSpan()).length();
    if (range->to >= length)
        return Tr::tr("Alive at exit");
    return Tr::tr("Alive at %1", "a time").arg(formatMoment(range->to, (length / momentsToTellApart) + 1));
}

}  // namespace ember
