#include "core/model/core_types.h"

#include <QRegularExpression>

namespace ember {
namespace {

Event sumOf(std::string name, const std::vector<const Event*>& parts) {
    const Event& first = *parts.front();
    Event sum{std::move(name), first.unit, 0, first.stackKind, first.stackCopySize, true, first.hasSkid};
    sum.excludesUser = first.excludesUser;
    sum.excludesKernel = first.excludesKernel;
    SampleTable& samples = sum.samples;
    for (const Event* part : parts) {
        sum.runningShare += part->runningShare;  // each runs only while a thread is on its core type
        forEachSampleColumn([&](const auto& column) {
            const auto& added = part->samples.*column.values;
            (samples.*column.values).insert((samples.*column.values).end(), added.begin(), added.end());
        });
    }
    samples.dropIncompleteColumns();
    samples.sortByTime();
    return sum;
}

std::vector<Event> sumsOverCores(const Table<EventId, Event>& events) {
    std::map<std::string, std::vector<const Event*>> groups;
    for (const Event& event : events)
        groups[nameAcrossCores(event.name)].push_back(&event);
    std::vector<Event> sums;
    for (const auto& [name, parts] : groups) {
        if (!name.empty() && parts.size() > 1 && parts.front()->name != parts.back()->name)
            sums.push_back(sumOf(name, parts));
    }
    return sums;
}

}  // namespace

std::string nameAcrossCores(const std::string& name) {
    static const QRegularExpression pattern(QStringLiteral(R"(^(?:cpu_|armv\d_|apple_)\w+/([^/]+)/(\w*)$)"));
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(name));
    const QString modifiers = match.captured(2);
    return (modifiers.isEmpty() ? match.captured(1) : match.captured(1) + ':' + modifiers).toStdString();
}

void addSumsOverCores(Table<EventId, Event>& events) {
    for (Event& sum : sumsOverCores(events))
        events.add(std::move(sum));
}

EventId acrossCores(const Recording& recording, EventId event) {
    return recording.derivedEvent(nameAcrossCores(recording.events()[event].name)).value_or(event);
}

}  // namespace ember
