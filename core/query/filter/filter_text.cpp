#include "core/query/filter/filter_text.h"

#include "core/query/filter/default_event.h"
#include "core/query/filter/transform.h"
#include "core/table/event_names.h"
#include "core/table/plain_text.h"

#include <QRegularExpression>

namespace ember {
namespace {

constexpr Nanoseconds second = 1'000'000'000;

QString secondsText(Nanoseconds time) {
    QString text = QString("%1.%2").arg(time / second).arg(time % second, 9, 10, QChar('0'));
    return text.remove(QRegularExpression(R"(\.?0*$)"));
}

// In integers, since a double would move a sample at the edge of the range in or out.
Nanoseconds parseSeconds(const QString& whole, const QString& fraction) {
    return whole.toULongLong() * second + fraction.leftJustified(9, '0', true).toULongLong();
}

class OptionWriter {
public:
    OptionWriter(const Recording& recording, QStringList& words) : m_recording(recording), m_words(words) {}

    void operator()(const TimeRange& range) {
        m_words << "--time" << secondsText(range.from) + ',' + (range.to == UINT64_MAX ? "" : secondsText(range.to));
    }
    void operator()(const ByProcess& choice) { addIds("pid", choice); }
    void operator()(const ByThread& choice) { addIds("tid", choice); }
    void operator()(const ByCpu& choice) { addIds("cpu", choice); }
    void operator()(const ByThreadName& choice) { addEach(choice.excludes ? "--exclude-comm" : "--comm", choice.ids); }
    void operator()(const BySource& choice) {
        addEach(choice.excludes ? "--exclude-source" : "--from-source", choice.ids);
    }
    void operator()(const ByLabel& choice) {
        const char* option = choice.excludes ? "--exclude-label" : "--label";
        const std::string key = QByteArray::fromStdString(choice.key).replace('=', "\\=").toStdString();
        if (choice.values.empty())
            add(option, key);
        for (const std::string& value : choice.values)
            add(option, (key + '=').append(value));
    }
    void operator()(const ByModule& choice) {
        addEach(choice.excludes ? "--exclude-module" : "--module", choice.names);
    }
    void operator()(const ByPattern& choice) { add(choice.excludes ? "--ignore" : "--focus", choice.expression); }
    void operator()(const FocusFunction& step) { add("--focus-function", step.function); }
    void operator()(const DropFunction& step) { add("--drop", step.function); }
    void operator()(const MergeFunction& step) { add("--merge", step.function); }
    void operator()(const CollapseFunction& step) { add("--collapse", step.function); }
    void operator()(const CollapseRecursion& step) { add("--collapse-recursion", step.function); }
    void operator()(const CollapseModule& step) { add("--collapse-module", step.name); }
    void operator()(const HideInlined&) { m_words << "--hide-inlined"; }
    void operator()(const ShowInterpreter&) { m_words << "--show-interpreter"; }
    void operator()(const HideKernel&) { m_words << "--no-kernel"; }

    void operator()(const FocusSubtree& step) { m_words << "--focus-subtree" << writeNamePath(m_recording, step.path); }

    void operator()(const JustMyCode& step) {
        m_words << "--my-code";
        addEach("--mine", step.ownership.mine);
        addEach("--not-mine", step.ownership.notMine);
    }

private:
    void add(const char* option, const std::string& value) { m_words << option << QString::fromStdString(value); }
    void add(const char* option, const FunctionName& name) { add(option, writeFunctionName(m_recording, name)); }
    void addEach(const char* option, const std::vector<std::string>& values) {
        for (const std::string& value : values)
            add(option, value);
    }
    void addIds(const QString& name, const auto& choice) {
        QStringList ids;
        for (const auto id : choice.ids)
            ids << QString::number(id);
        m_words << (choice.excludes ? "--exclude-" : "--") + name << ids.join(',');
    }

    const Recording& m_recording;
    QStringList& m_words;
};

void checkFunction(const Recording& recording, const FunctionName& name) {
    if (functionsNamed(recording, name).empty())
        throw Error(Tr::tr("The recording has no function “%1”.").arg(printable(name.fullName)));
}

bool hasModule(const Recording& recording, const std::string& name) {
    return std::ranges::any_of(recording.modules(), [&](const Module& module) { return isNamed(module, name); });
}

bool hasSource(const Recording& recording, const std::string& name) {
    return std::ranges::count(recording.sources(), name, &Origin::name) > 0;
}

void checkModule(const Recording& recording, const std::string& name) {
    if (!hasModule(recording, name))
        throw Error(Tr::tr("The recording has no module “%1”.").arg(printable(name)));
}

void checkSource(const Recording& recording, const std::string& name) {
    if (!hasSource(recording, name))
        throw Error(Tr::tr("The recording has no merged source “%1”.").arg(printable(name)));
}

void checkLabel(const Labels& labels, const ByLabel& choice) {
    const auto refusal = [](const std::string& label) {
        return Error(
            Tr::tr("The recording has no label “%1”. “report --by label” lists its labels.").arg(printable(label)));
    };
    if (!labels.hasKey(choice.key))
        throw refusal(choice.key);
    for (const std::string& value : choice.values) {
        if (!labels.has(choice.key, value))
            throw refusal(Label{choice.key, value}.text());
    }
}

bool hasAnyValue(const Labels& labels, const ByLabel& choice) {
    const auto has = [&](const std::string& value) { return labels.has(choice.key, value); };
    return choice.values.empty() ? labels.hasKey(choice.key) : std::ranges::any_of(choice.values, has);
}

// It never leaves the values empty, which would mean any value.
void keepKnownValues(const Labels& labels, ByLabel& choice) {
    if (hasAnyValue(labels, choice))
        std::erase_if(choice.values, [&](const std::string& value) { return !labels.has(choice.key, value); });
}

void checkTimes(const Recording& recording, const SampleTable& samples) {
    if (samples.time.size() != samples.size() || !recording.timeSpan())
        throw Error(Tr::tr("The samples have no timestamps."));
}

void checkCpus(const SampleTable& samples) {
    if (samples.cpu.size() != samples.size())
        throw Error(Tr::tr("The samples have no CPU numbers. Record with “--sample-cpu”."));
}

}  // namespace

// Event numbers depend on what else was derived, so they are used only if two events have the same name.
QString wordForEvent(const Recording& recording, EventId id) {
    const Event& event = recording.events()[id];
    return eventsNamed(recording, event.name).size() == 1 ? QString::fromStdString(event.name)
                                                          : QString::number(raw(id));
}

QStringList optionsFor(const Recording& recording, const Filter& filter) {
    QStringList words;
    if (filter.event != defaultEvent(recording))
        words << "--event" << wordForEvent(recording, filter.event);
    for (const FilterStep& step : filter.steps)
        std::visit(OptionWriter(recording, words), step);
    return words;
}

Filter withoutInapplicableSteps(const Recording& recording, Filter filter) {
    const auto lacksModule = [&](const std::string& name) { return !hasModule(recording, name); };
    const auto lacksSource = [&](const std::string& name) { return !hasSource(recording, name); };
    for (FilterStep& step : filter.steps) {
        if (auto* modules = std::get_if<ByModule>(&step); modules && modules->excludes)
            std::erase_if(modules->names, lacksModule);
        else if (auto* sources = std::get_if<BySource>(&step); sources && sources->excludes)
            std::erase_if(sources->ids, lacksSource);
        else if (auto* label = std::get_if<ByLabel>(&step); label && label->excludes)
            keepKnownValues(recording.labels(), *label);
    }
    const Overloaded isVoid{
        [&](const CollapseModule& step) { return lacksModule(step.name); },
        [](const FocusFunction&) { return false; },
        [&]<class Tag>(const OnFunction<Tag>& step) { return functionsNamed(recording, step.function).empty(); },
        []<class Id, class Tag>(const ByIds<Id, Tag>& step) { return step.excludes && step.ids.empty(); },
        [&](const ByLabel& step) { return step.excludes && !hasAnyValue(recording.labels(), step); },
        [](const auto&) { return false; }};
    std::erase_if(filter.steps, [&](const FilterStep& step) { return std::visit(isVoid, step); });
    return filter;
}

TimeRange parseTimeRange(const QString& text) {
    static const QRegularExpression pattern(R"(^\s*(\d{0,9})(?:\.(\d*))?\s*,\s*((\d{0,9})(?:\.(\d*))?)\s*$)");
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch())
        throw Error(Tr::tr("Specify the range as a start and an end in seconds, such as 1.5,3."));
    const TimeRange range{parseSeconds(match.captured(1), match.captured(2)),
                          match.captured(3).isEmpty() ? UINT64_MAX
                                                      : parseSeconds(match.captured(4), match.captured(5))};
    if (range.from > range.to)
        throw Error(Tr::tr("Invalid range: the end must be after the start."));
    return range;
}

ByLabel parseLabel(std::string_view text, bool excludes) {
    ByLabel choice{.excludes = excludes};
    for (; !text.empty() && text.front() != '='; text.remove_prefix(1)) {
        if (text.starts_with("\\="))
            text.remove_prefix(1);
        choice.key += text.front();
    }
    if (!text.empty())
        choice.values.emplace_back(text.substr(1));
    return choice;
}

NamePath parseNamePath(std::string_view text) {
    NamePath path;
    for (const QByteArray& name : QByteArrayView(text).toByteArray().split(';'))
        path.push_back(parseFunctionName(name.toStdString()));
    return path;
}

QString writeNamePath(const Recording& recording, const NamePath& path) {
    QStringList names;
    for (const FunctionName& name : path)
        names << QString::fromStdString(writeFunctionName(recording, name)).replace(';', ':');
    return names.join(';');
}

void checkStep(const Recording& recording, EventId event, const FilterStep& step) {
    const SampleTable& samples = recording.events()[event].samples;
    const auto checkName = std::bind_front(checkFunction, std::cref(recording));
    std::visit(Overloaded{[&](const TimeRange&) { checkTimes(recording, samples); },
                          [&](const ByCpu&) { checkCpus(samples); },
                          [&](const ByLabel& choice) { checkLabel(recording.labels(), choice); },
                          [&](const ByPattern& choice) { compilePattern(choice.expression); },
                          [&](const ByModule& choice) {
                              std::ranges::for_each(choice.names, std::bind_front(checkModule, std::cref(recording)));
                          },
                          [&](const BySource& choice) {
                              std::ranges::for_each(choice.ids, std::bind_front(checkSource, std::cref(recording)));
                          },
                          [&](const CollapseModule& collapse) { checkModule(recording, collapse.name); },
                          [&](const FocusSubtree& focus) { std::ranges::for_each(focus.path, checkName); },
                          [&]<class Tag>(const OnFunction<Tag>& on) { checkName(on.function); }, [](const auto&) {}},
               step);
}

}  // namespace ember
