#include "app/cli/field_options.h"

#include <QRegularExpression>

namespace ember {
namespace {

auto takeField(std::string& target) {
    return [&target](const std::string& word) {
        static const QRegularExpression name(R"(^\w+$)");
        if (!QString::fromStdString(word).contains(name))
            throw UsageError(Tr::tr("“%1” is not the name of a field.").arg(QString::fromStdString(word)));
        target = word;
    };
}

QString fieldsOf(const Event& event) {
    QStringList names;
    for (const TraceField* field : ownFields(*event.format))
        names << QString::fromStdString(field->name) + (canWeigh(*field) ? "" : "*");
    return QString("  %1  %2").arg(QString::fromStdString(event.name), names.join(", "));
}

}  // namespace

std::vector<Option> fieldOptions(FieldChoice& choice) {
    return {{"--weigh-by", "FIELD", Tr::tr("A tracepoint’s sample weighs the value of this field"),
             takeField(choice.weight)},
            {"--group-by", "FIELD", Tr::tr("End each stack of a tracepoint with the value of this field"),
             takeField(choice.group)}};
}

EventId pickFieldEvent(const Recording& recording, FieldChoice choice, std::optional<EventId> source) {
    const Table<EventId, Event>& events = recording.events();
    choice.tracepoint = source ? events[*source].name : "";
    std::vector<EventId> fitting;
    QStringList offers;
    for (const EventId event : events.ids()) {
        const std::optional<FieldChoice> made = FieldChoice::of(events[event]);
        if (made && made->weight == choice.weight && made->group == choice.group &&
            choice.fits(events[recordedEventOf(recording, event)]))
            fitting.push_back(event);
        if (events[event].format && !events[event].isDerived && source.value_or(event) == event)
            offers << fieldsOf(events[event]);
    }
    if (!fitting.empty()) {
        const auto hasSamples = [&](EventId event) { return events[event].samples.size() > 0; };
        const auto best = std::ranges::find_if(fitting, hasSamples);
        return best == fitting.end() ? fitting.front() : *best;
    }
    if (offers.isEmpty())
        throw UsageError(Tr::tr("Only a tracepoint has fields. Record one, as with “%1”.")
                             .arg("emberscope-cli record -e kmem:kmalloc"));
    throw UsageError(Tr::tr("Choose among the fields of one tracepoint. Those with * can only group:") + '\n' +
                     offers.join('\n'));
}

}  // namespace ember
