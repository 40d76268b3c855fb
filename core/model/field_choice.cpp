#include "core/model/field_choice.h"

#include <QRegularExpression>

namespace ember {

std::optional<FieldChoice> FieldChoice::fromName(const std::string& name) {
    static const QRegularExpression form(R"(^(.*)/(?=\w)(?:weight=([^,/]+))?,?(?:group=([^,/]+))?/$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(name));
    if (!match.hasMatch())
        return std::nullopt;
    return FieldChoice{match.captured(1).toStdString(), match.captured(2).toStdString(),
                       match.captured(3).toStdString()};
}

std::optional<FieldChoice> FieldChoice::of(const Event& event) {
    return event.isDerived && event.format ? fromName(event.name) : std::nullopt;
}

std::string FieldChoice::eventName() const {
    std::string terms = weight.empty() ? "" : "weight=" + weight;
    if (!group.empty())
        terms += (terms.empty() ? "group=" : ",group=") + group;
    return terms.empty() ? tracepoint : tracepoint + '/' + terms + '/';
}

bool FieldChoice::fits(const Event& event) const {
    if (event.isDerived || !event.format || (!tracepoint.empty() && tracepoint != event.name))
        return false;
    const TraceField* weighed = event.format->field(weight);
    return (weight.empty() || (weighed && canWeigh(*weighed))) && (group.empty() || event.format->field(group));
}

std::vector<const TraceField*> ownFields(const TraceFormat& format) {
    std::vector<const TraceField*> own;
    for (const TraceField& field : format.fields) {
        if (!field.name.starts_with("common_"))
            own.push_back(&field);
    }
    return own;
}

bool canWeigh(const TraceField& field) {
    return field.shape == TraceField::Shape::Number && field.type.find('*') == std::string::npos;
}

EventId recordedEventOf(const Recording& recording, EventId event) {
    if (const std::optional<FieldChoice> choice = FieldChoice::of(recording.events()[event])) {
        for (const EventId other : recording.events().ids()) {
            if (choice->fits(recording.events()[other]))
                return other;
        }
    }
    return event;
}

}  // namespace ember
