#include "core/base/diagnostic.h"

#include <QStringList>

namespace ember {
namespace {

QString joinNonEmpty(QStringList parts, QChar separator) {
    parts.removeAll(QString());
    return parts.join(separator);
}

}  // namespace

QString Diagnostic::message() const {
    return joinNonEmpty({cause, command, remedy}, ' ');
}

QString Diagnostic::text() const {
    return joinNonEmpty({cause, command.isEmpty() ? QString() : "    " + command, remedy}, '\n');
}

QString joinMessages(std::span<const Diagnostic> diagnostics) {
    QStringList messages;
    for (const Diagnostic& diagnostic : diagnostics)
        messages.append(diagnostic.message());
    return messages.join(' ');
}

}  // namespace ember
