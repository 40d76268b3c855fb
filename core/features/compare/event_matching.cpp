#include "core/features/compare/event_matching.h"

#include "core/features/events/canonical_names.h"
#include "core/features/events/event_spec.h"
#include "core/heap/heap_event.h"
#include "core/model/core_types.h"
#include "core/model/field_choice.h"

namespace ember {
namespace {

// The two clocks, and what pprof calls cpu, all sample CPU time.
std::string canonicalName(const QString& name) {
    return name == "task-clock" || name == "cpu" ? "cpu-clock" : canonicalEventName(name).toStdString();
}

// A sum over core types has its terms without slashes, as in `cycles,freq=999:u`.
QString specTextOf(const Event& event) {
    const QString name = QString::fromStdString(event.name);
    return event.isDerived && name.contains(',') ? "cpu/" + name.section(':', 0, 0) + '/' + name.section(':', 1) : name;
}

QString whyNot(const Event& event, const Event& nearest) {
    const QString after = QString::fromStdString(event.name);
    const QString before = QString::fromStdString(nearest.name);
    if (event.unit == nearest.unit)
        return Tr::tr("Cannot compare “%1” with “%2”: one of them excludes kernel or user code. Make both recordings "
                      "with the same event and as the same user.")
            .arg(before, after);
    return Tr::tr("Cannot compare “%1” with “%2”: their weights have different units, for example because only one "
                  "recording has sample periods.")
        .arg(before, after);
}

}  // namespace

EventKey eventKeyOf(const Event& event) {
    EventKey eventKey{event.name, {}, event.unit};
    std::vector<EventSpec> specs;
    try {
        if (!FieldChoice::of(event))
            specs = parseEventSpecs(specTextOf(event));
    } catch (const SpecError&) {
        return eventKey;  // an imported name need not follow perf's syntax
    }
    if (specs.size() != 1)
        return eventKey;
    const EventSpec& spec = specs.front();
    // Each core type of a hybrid CPU is a different event.
    const QString core = spec.event.startsWith("cpu_") ? spec.event.section('/', 0, 0) + '/' : QString();
    eventKey.name = core.toStdString() + canonicalName(spec.plainName());
    if (spec.modifiers.contains('u') != spec.modifiers.contains('k'))
        eventKey.scope = spec.modifiers.contains('u') ? "u" : "k";
    return eventKey;
}

// `--all-user` leaves no mark in the name. An imported event has only its name.
bool measureTheSame(const Event& a, const Event& b) {
    const auto keyOf = [isImported =
                            a.stackKind == StackKind::Text || b.stackKind == StackKind::Text](const Event& event) {
        EventKey key = eventKeyOf(event);
        if (!isImported && event.excludesKernel != event.excludesUser)
            key.scope = event.excludesKernel ? "u" : "k";
        return key;
    };
    return keyOf(a) == keyOf(b);
}

EventId counterpartOf(const Event& event, const Recording& before) {
    const std::string name = eventKeyOf(event).name;
    std::optional<EventId> equal;
    const Event* nearest = nullptr;
    QStringList names;
    for (const EventId id : before.events().ids()) {
        const Event& other = before.events()[id];
        if (measureTheSame(other, event) && (!equal || other.name == event.name))
            equal = id;
        if (eventKeyOf(other).name == name)
            nearest = &other;
        names << QString::fromStdString(other.name);
    }
    if (equal)  // never compare the whole CPU with one core type
        return nameAcrossCores(event.name).empty() ? acrossCores(before, *equal) : *equal;
    if (nearest)
        throw Error(whyNot(event, *nearest));
    throw Error(Tr::tr("Cannot compare “%1”: the baseline does not have this event. Its events are: %2.")
                    .arg(QString::fromStdString(event.name), names.join(", ")));
}

Recording withMappingEvents(Recording recording) {
    if (!hasOwnHeapProfile(recording) || HeapEvent(MemoryKind::Mapped, HeapMeasure::Allocated).in(recording))
        return recording;
    auto [measurements, names] = std::move(recording).takeLayers();
    for (const EventId id : measurements.events.ids()) {
        const Event& event = measurements.events[id];
        if (const std::optional<HeapMeasure> measure = heapMeasureOf(event); measure && event.unit == Unit::Memory)
            measurements.events.add({.name = HeapEvent(MemoryKind::Mapped, *measure).name(),
                                     .unit = event.unit,
                                     .stackKind = event.stackKind,
                                     .isDerived = event.isDerived});
    }
    return {std::move(measurements), std::move(names)};
}

void rescale(Event& event, std::uint8_t decimals) {
    if (decimals <= event.decimals)
        return;
    const Weight factor = weightOfOne(decimals - event.decimals);
    if (event.samples.totalWeight() > UINT64_MAX / factor)
        throw Error(Tr::tr("The weights are too large to rescale to the other recording’s decimal precision."));
    for (Weight& weight : event.samples.weight)
        weight *= factor;
    event.decimals = decimals;
}

}  // namespace ember
