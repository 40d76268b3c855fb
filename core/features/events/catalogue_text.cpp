#include "core/features/events/catalogue_text.h"

#include "core/features/events/descriptions.h"
#include "core/features/events/event_search.h"
#include "core/model/event.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"

namespace ember {
namespace {

using Kind = Passage::Kind;

void addUnavailability(std::vector<Passage>& passages, Unavailability unavailability, const QString& event) {
    const Diagnostic why = describeUnavailability(unavailability, event);
    passages.insert(passages.end(), {{Tr::tr("Not available on this machine"), why.cause, Kind::Warning},
                                     {{}, why.command, Kind::Code}});
}

void addDescription(std::vector<Passage>& passages, const EventInfo& event) {
    QString heading;
    if (event.author == EventInfo::Author::Perf)
        heading = currentLanguage() == Language::English ? Tr::tr("Description from perf")
                                                         : Tr::tr("Description from perf (not translated)");
    else if (event.author == EventInfo::Author::Nobody)
        heading =
            Tr::tr("This event has no description. About %1:").arg(event.groups.value(0, titleOf(event.category)));
    passages.insert(passages.end(), {{heading, event.what.in()},
                                     {Tr::tr("When to use"), event.use.in()},
                                     {Tr::tr("What a high value suggests"), event.high.in()},
                                     {Tr::tr("CPU vendor"), event.vendor},
                                     {Tr::tr("Formula"), event.formula, Kind::Code},
                                     {Tr::tr("Fields"), event.fields.join(", "), Kind::Code},
                                     {Tr::tr("Definition"), event.encoding, Kind::Code},
                                     {Tr::tr("Aliases"), event.aliases.join(", "), Kind::Code}});
    if (event.category == Category::Heap)
        passages.push_back({Tr::tr("How to record"), "emberscope-cli record --question memory PROGRAM", Kind::Code});
    else if (!event.canBeSampled)
        passages.push_back({{}, Tr::tr("This event can be counted but not sampled.")});
}

std::vector<Passage> withoutEmpty(std::vector<Passage> passages) {
    std::erase_if(passages, [](const Passage& passage) { return passage.text.isEmpty(); });
    for (Passage& passage : passages)
        passage.text = printable(passage.text);
    return passages;
}

Value listOf(const QStringList& texts) {
    return mapped(texts, &QString::toStdString);
}

}  // namespace

QString titleOf(Category category) {
    const std::array titles{Tr::tr("Hardware"),    Tr::tr("Hardware caches"), Tr::tr("Software"),
                            Tr::tr("Kernel PMUs"), Tr::tr("Vendor events"),   Tr::tr("Tracepoints"),
                            Tr::tr("Probes"),      Tr::tr("Metrics"),         Tr::tr("Heap")};
    return titles.at(raw(category));
}

// A subsystem keeps its name, which is part of its events' names.
QString titleOf(Category category, const QString& group) {
    const QString title = Descriptions::builtIn().titleOf(category, group);
    if (title.isEmpty())
        return printable(group);
    return category == Category::Vendor || title.compare(group, Qt::CaseInsensitive) == 0
               ? title
               : printable(group) + " · " + title;
}

Diagnostic describeUnavailability(Unavailability unavailability, const QString& event) {
    switch (unavailability) {
    case Unavailability::Forbidden:
        return {"forbidden", Severity::Error, Tr::tr("This user does not have permission to count any events."),
                "sudo sysctl kernel.perf_event_paranoid=2"};
    case Unavailability::NeedsKernelMode:
        return {"needs-kernel", Severity::Error,
                Tr::tr("The event occurs in the kernel, which this user does not have permission to profile."),
                "sudo sysctl kernel.perf_event_paranoid=1"};
    case Unavailability::NeedsWholeCpus:
        return {"needs-system", Severity::Error,
                Tr::tr("The event can only be counted system-wide, which this user does not have permission to do."),
                "sudo sysctl kernel.perf_event_paranoid=0"};
    case Unavailability::NoCounters:
        return {"no-counters", Severity::Error,
                Tr::tr("This machine has no hardware counters, which is common in virtual machines.")};
    case Unavailability::NotOnThisCpu:
        return {"not-on-cpu", Severity::Error, Tr::tr("This CPU does not support the event.")};
    case Unavailability::NotInThisKernel:
        return {"not-in-kernel", Severity::Error,
                Tr::tr("This kernel does not provide the event: the module is not loaded, the kernel was built without "
                       "it, or the event belongs to another kernel version.")};
    case Unavailability::TracefsUnmounted:
        return {"tracefs-unmounted", Severity::Error,
                Tr::tr("tracefs, which lists the kernel’s tracepoints, is not mounted."),
                "sudo mount -t tracefs nodev /sys/kernel/tracing"};
    case Unavailability::TracefsUnreadable:
        return {"tracefs-unreadable", Severity::Error,
                Tr::tr("This user does not have permission to read tracefs, which lists the kernel’s tracepoints."),
                "sudo mount -o remount,mode=755,gid=$(id -g) /sys/kernel/tracing && sudo sysctl "
                "kernel.perf_event_paranoid=-1"};
    case Unavailability::UndefinedProbe:
        return {"undefined-probe", Severity::Error, Tr::tr("No probe with this name is defined on this machine."),
                event.startsWith("sdt_") ? "sudo perf probe %" + event : QString()};
    case Unavailability::NoPerf:
        return {"no-perf", Severity::Error, Tr::tr("The event requires perf, which is not installed."),
                "sudo apt-get install linux-perf"};
    case Unavailability::NoLibtraceevent:
        return {"no-libtraceevent", Severity::Error,
                Tr::tr("This perf was built without libtraceevent, which tracepoints require. Put a perf built with "
                       "libtraceevent first in PATH.")};
    case Unavailability::None:
        break;
    }
    return {.severity = Severity::Ok};
}

std::vector<Passage> passagesOf(const EventInfo& event) {
    std::vector<Passage> passages;
    addDescription(passages, event);
    addUnavailability(passages, event.unavailability, event.name);
    return withoutEmpty(std::move(passages));
}

std::vector<Passage> passagesOf(const SpecMeaning& meaning) {
    std::vector<Passage> passages;
    for (const QString& sentence : meaning.sentences)
        passages.push_back({{}, sentence});
    if (meaning.known && meaning.known->name != meaning.spec.event &&
        !meaning.known->aliases.contains(meaning.spec.event))
        passages.push_back({Tr::tr("Name in the catalogue"), meaning.known->name, Kind::Code});
    if (meaning.known)
        addDescription(passages, *meaning.known);
    addUnavailability(passages, meaning.unavailability, meaning.spec.event);
    return withoutEmpty(std::move(passages));
}

QString briefOf(const EventInfo& event) {
    const QString summary = printable(summaryOf(event.what.in()));
    //: perf's English description of an event
    return event.author == EventInfo::Author::Perf && currentLanguage() != Language::English
               ? Tr::tr("(not translated) %1").arg(summary)
               : summary;
}

QString describeRecordedEvent(const std::string& name) {
    if (name == offCpuEventName)
        return Tr::tr("Time that threads spent blocked or waiting for a CPU, summed over all threads.");
    if (name == wallTimeEventName)
        return Tr::tr("Time that threads spent running or waiting, summed over all threads.");
    const Descriptions& descriptions = Descriptions::builtIn();
    try {
        const EventSpec spec = parseEventSpecs(QString::fromStdString(name)).front();
        for (const QString& key : {spec.event, spec.plainName()}) {
            // A raw code means something else on each CPU, and we do not know the recording's.
            if (const std::optional<EventInfo> event = descriptions.find(key); event && key != event->rawCode)
                return event->what.in();
        }
        return spec.event.contains(':') ? descriptions.about(Category::Tracepoint, spec.event.section(':', 0, 0)).in()
                                        : QString();
    } catch (const SpecError&) {
        return {};  // a user-defined name
    }
}

DataTable eventTable(std::span<const EventInfo* const> events) {
    static constexpr std::array authors{"emberscope", "perf", "group"};
    DataTable table{{"name", "aliases", "category", "groups", "description", "described_by", "use", "high", "formula",
                     "fields", "definition", "available", "reason", "fix", "can_sample"},
                    {}};
    for (const EventInfo* event : events) {
        const Diagnostic unavailability = describeUnavailability(event->unavailability, event->name);
        table.rows.push_back(
            {event->name.toStdString(), listOf(event->aliases), std::string(categoryWords.at(raw(event->category))),
             listOf(event->groups), event->what.in().toStdString(), std::string(authors.at(raw(event->author))),
             textOrNull(event->use.in()), textOrNull(event->high.in()), textOrNull(event->formula),
             listOf(event->fields), textOrNull(event->encoding), event->unavailability == Unavailability::None,
             textOrNull(unavailability.cause), textOrNull(unavailability.command), event->canBeSampled});
    }
    return table;
}

}  // namespace ember
