#include "core/capture/plan/event_names_trial.h"

#include "core/perfdata/file_header.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/metadata.h"

namespace ember {

QStringList eventNamesInStream(std::string_view stream) {
    if (stream.size() < pipeHeaderSize)
        return {};
    Metadata metadata{.order = byteOrderOfPerfData(stream)};
    Anomalies ignored;
    try {
        forEachRecord(asBytes(stream).subspan(pipeHeaderSize), metadata.order,
                      [&](const Record& record) { metadata.readRecord(record, ignored); });
    } catch (const ReadError&) {
        return {};
    }
    QStringList names;
    for (const EventAttr& event : metadata.events.all()) {
        if (!event.name.empty() && !event.name.starts_with("dummy"))
            names << QString::fromStdString(event.name);
    }
    names.removeDuplicates();
    return names;
}

QStringList askPerfForEventNames(const Host& host, const QStringList& options, const Progress& progress) {
    const QStringList words = QStringList{"perf", "record"} + options + QStringList{"-D", "-1", "-o", "-", "true"};
    return eventNamesInStream(host.run(words, progress).toStdString());
}

}  // namespace ember
