#include "core/features/events/catalogue.h"

#include "core/features/events/canonical_names.h"
#include "core/features/events/descriptions.h"
#include "core/features/events/event_info.h"

#include <QRegularExpression>

namespace ember {
namespace {

LocalizedText filled(const char* rule, const QString& first, const QString& second = {}) {
    LocalizedText texts = Descriptions::builtIn().about(Category::Probe, rule);
    for (QString& text : texts.byLanguage)
        text = text.contains("%2") ? text.arg(first, second) : text.arg(first);
    return texts;
}

// From a line of kprobe_events or uprobe_events, such as `p:probe/open do_sys_open+4 flags=%dx`.
// Nothing for a line of another kind.
std::optional<EventInfo> describeProbe(const QString& definition) {
    static const QRegularExpression form(R"(^([pr])\d*:(\w+)/(\w+) (\S+))");
    const QRegularExpressionMatch match = form.match(definition);
    if (!match.hasMatch())
        return std::nullopt;
    const bool isReturn = match.captured(1) == "r";
    const QString location = match.captured(4);
    EventInfo probe{.name = match.captured(2) + ':' + match.captured(3),
                    .category = Category::Probe,
                    .groups = {match.captured(2)},
                    .encoding = definition};
    if (location.startsWith('/'))
        probe.what = filled(isReturn ? "(user return)" : "(user entry)", location.section(':', 0, -2),
                            location.section(':', -1));
    else
        probe.what = filled(isReturn ? "(kernel return)" : "(kernel entry)", location);
    return probe;
}

// Describes an SDT marker, which perf lists as `sdt_PROVIDER:NAME`.
LocalizedText describeMarker(const QString& name) {
    return filled("(marker)", name.section(':', 0, 0).section('_', 1), name.section(':', 1));
}

using Privilege = Machine::Privilege;

bool isToolEvent(const EventInfo& event) {
    return event.category == Category::Software && event.name.endsWith("_time");
}

bool isCorePmu(const QString& pmu) {
    return pmu.startsWith("cpu") || pmu.startsWith("armv");
}

// Why the event is unavailable on this machine, regardless of permissions.
Unavailability absenceOf(const EventInfo& event, const Machine& machine, bool isHere) {
    const auto unlessHere = [&](Unavailability unavailability) {
        return isHere ? Unavailability::None : unavailability;
    };
    if (!machine.hasLibtraceevent && (event.category == Category::Tracepoint || event.category == Category::Probe))
        return Unavailability::NoLibtraceevent;
    switch (event.category) {
    case Category::Software:
        if (isToolEvent(event))
            return machine.hasPerf ? Unavailability::None : Unavailability::NoPerf;
        return unlessHere(Unavailability::NotInThisKernel);
    case Category::Heap:
        return Unavailability::None;
    case Category::Pmu:
        return unlessHere(Unavailability::NotOnThisCpu);
    case Category::Tracepoint:
        return machine.tracefs == Machine::Tracefs::Readable ? unlessHere(Unavailability::NotInThisKernel)
                                                             : machine.tracefsUnavailability();
    case Category::Probe:
        return machine.tracefs == Machine::Tracefs::Readable ? unlessHere(Unavailability::UndefinedProbe)
                                                             : machine.tracefsUnavailability();
    default:
        break;
    }
    if (!machine.hasCounters())
        return Unavailability::NoCounters;
    if (!event.cpu.isEmpty() && !isHere)
        return machine.cpuId == event.cpu ? Unavailability::None : Unavailability::NotOnThisCpu;
    return unlessHere(event.category <= Category::Cache || machine.hasPerf ? Unavailability::NotOnThisCpu
                                                                           : Unavailability::NoPerf);
}

Privilege privilegeNeededFor(const EventInfo& event, const Machine& machine) {
    const QString pmu = event.category == Category::Pmu ? event.groups.front() : event.encoding.section('/', 0, 0);
    if (!isCorePmu(pmu) && machine.pmus.value(pmu).isForWholeCpus)
        return Privilege::WholeCpus;
    const bool isTraced = event.category == Category::Tracepoint || event.category == Category::Probe;
    return isTraced || pmu == "msr" || happensOnlyInKernel(event.name) ? Privilege::KernelCode : Privilege::UserCode;
}

Unavailability unavailabilityOf(const EventInfo& event, const Machine& machine, bool isHere) {
    if (machine.privilege == Privilege::Nothing)
        return Unavailability::Forbidden;
    if (const Unavailability absence = absenceOf(event, machine, isHere); absence != Unavailability::None)
        return absence;
    const Privilege needed = privilegeNeededFor(event, machine);
    if (machine.privilege >= needed)
        return Unavailability::None;
    return needed == Privilege::WholeCpus ? Unavailability::NeedsWholeCpus : Unavailability::NeedsKernelMode;
}

bool canBeSampled(const EventInfo& event) {
    if (event.category == Category::Pmu)
        return event.groups.front().startsWith("ibs_") ||
               (isCorePmu(event.groups.front()) && !event.name.contains("/topdown-"));
    return event.category != Category::Metric && event.category != Category::Heap && !isToolEvent(event) &&
           !event.groups.value(0).startsWith("uncore");
}

}  // namespace

Catalogue::Catalogue(Machine machine) : m_machine(std::move(machine)), m_events(Descriptions::builtIn().events()) {
    indexNames();
    addWhatIsHere();
    for (EventInfo& event : m_events) {
        event.unavailability = unavailabilityOf(event, m_machine, m_isHere.contains(event.name));
        event.canBeSampled = canBeSampled(event);
        event.needsRawCode = !event.cpu.isEmpty() && event.cpu == m_machine.cpuId && !m_isHere.contains(event.name);
    }
    std::ranges::stable_sort(m_events, [](const EventInfo& a, const EventInfo& b) {
        if (a.category != b.category || a.category == Category::Hardware || a.category == Category::Software ||
            a.category == Category::Heap)
            return a.category < b.category;
        const int byGroup = a.category == Category::Vendor ? a.groups.value(0).compare(b.groups.value(0)) : 0;
        return (byGroup != 0 ? byGroup : a.name.compare(b.name, Qt::CaseInsensitive)) < 0;
    });
    indexNames();
}

const EventInfo* Catalogue::find(const QString& name) const {
    for (const QString& key : {name, name.toUpper(), name.toLower()}) {
        if (const auto found = m_byName.find(key); found != m_byName.end())
            return &m_events[*found];
    }
    return nullptr;
}

void Catalogue::indexNames() {
    for (std::size_t index = 0; index < m_events.size(); ++index) {
        for (const QString& name : QStringList{m_events[index].name} + m_events[index].aliases)
            m_byName[name] = index;
    }
}

EventInfo& Catalogue::entryFor(const QString& name, Category category, const QString& group) {
    const QString key = category == Category::Vendor && m_byName.contains(name.toUpper()) ? name.toUpper() : name;
    if (const auto known = m_byName.find(key); known != m_byName.end() && m_events[*known].category == category)
        return m_events[*known];
    const Descriptions& descriptions = Descriptions::builtIn();
    std::optional<EventInfo> event = category == Category::Tracepoint ? descriptions.find(name) : std::nullopt;
    if (!event) {
        const LocalizedText topic = descriptions.topicOf(name);
        const LocalizedText about = topic.isEmpty() ? descriptions.about(category, group) : topic;
        event = {.name = name,
                 .category = category,
                 .groups = group.isEmpty() ? QStringList() : QStringList{group},
                 .author = EventInfo::Author::Nobody,
                 .what = about.isEmpty() ? descriptions.about(category) : about};
    }
    m_byName[name] = m_events.size();
    return m_events.emplace_back(std::move(*event));
}

void Catalogue::addWhatIsHere() {
    m_isHere = m_machine.genericEvents;
    for (const auto& [unit, pmu] : m_machine.pmus.asKeyValueRange()) {
        for (const auto& [name, terms] : pmu.events.asKeyValueRange()) {
            if (const EventInfo* generic = find(name);
                isCorePmu(unit) && generic && generic->category == Category::Hardware)
                continue;
            EventInfo& event = entryFor(unit + '/' + name + '/', Category::Pmu, unit);
            if (const std::optional<EventInfo> architected = Descriptions::builtIn().find(name);
                unit.startsWith("armv") && architected && architected->vendor == "Arm")
                std::tie(event.author, event.what, event.use, event.high) =
                    std::tie(architected->author, architected->what, architected->use, architected->high);
            event.encoding = terms;
            m_isHere.insert(event.name);
        }
    }
    QSet<QString> probes;
    for (const QString& definition : m_machine.probeDefinitions) {
        if (const std::optional<EventInfo> probe = describeProbe(definition)) {
            entryFor(probe->name, Category::Probe, {}) = *probe;
            probes.insert(probe->name);
        }
    }
    for (const auto& [name, fields] : m_machine.tracepoints.asKeyValueRange()) {
        entryFor(name, probes.contains(name) ? Category::Probe : Category::Tracepoint, name.section(':', 0, 0)).fields =
            fields;
        m_isHere.insert(name);
    }
    std::ranges::for_each(m_machine.listedByPerf, std::bind_front(&Catalogue::addListed, this));
}

// Keeps our description, but takes this CPU's formula and encoding. An SDT marker counts only once it is a probe.
void Catalogue::addListed(const EventInfo& listed) {
    EventInfo& event = entryFor(listed.name, listed.category, listed.groups.value(0));
    if (event.author == EventInfo::Author::Nobody && listed.category == Category::Probe) {
        event.author = EventInfo::Author::Us;
        event.what = describeMarker(listed.name);
    } else if (event.author == EventInfo::Author::Nobody && !listed.what.isEmpty()) {
        event.author = EventInfo::Author::Perf;
        event.what = listed.what;
    }
    if (listed.category == Category::Probe)
        return;
    event.formula = listed.formula.isEmpty() ? event.formula : listed.formula;
    event.encoding = listed.encoding.isEmpty() ? event.encoding : listed.encoding;
    for (const QString& group : listed.category == Category::Metric ? listed.groups : QStringList()) {
        if (!event.groups.contains(group, Qt::CaseInsensitive))
            event.groups.append(group);
    }
    m_isHere.insert(event.name);
}

}  // namespace ember
