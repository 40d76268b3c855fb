#include "core/model/core_kinds.h"

#include <QRegularExpression>

namespace ember {

std::string nameAcrossCores(const std::string& name) {
    static const QRegularExpression pattern(QStringLiteral(R"(^(?:cpu_|armv\d_|apple_)\w+/([^/]+)/(\w*)$)"));
    const QRegularExpressionMatch match = pattern.match(QString::fromStdString(name));
    const QString modifiers = match.captured(2);
    return (modifiers.isEmpty() ? match.captured(1) : match.captured(1) + ':' + modifiers).toStdString();
}

EventId acrossCores(const Recording& recording, EventId event) {
    return recording.derivedEvent(nameAcrossCores(recording.events()[event].name)).value_or(event);
}

}  // namespace ember
