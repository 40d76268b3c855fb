#include "core/features/events/probes.h"

#include "core/features/events/descriptions.h"

#include <QRegularExpression>

namespace ember {
namespace {

LocalizedText filled(const char* rule, const QString& first, const QString& second = {}) {
    LocalizedText texts = Descriptions::builtIn().about(Category::Probe, rule);
    for (QString& text : texts.byLanguage)
        text = text.contains("%2") ? text.arg(first, second) : text.arg(first);
    return texts;
}

}  // namespace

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

LocalizedText describeMarker(const QString& name) {
    return filled("(marker)", name.section(':', 0, 0).section('_', 1), name.section(':', 1));
}

}  // namespace ember
