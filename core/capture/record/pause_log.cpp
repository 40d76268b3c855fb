#include "core/capture/record/pause_log.h"

#include "core/perfdata/framing.h"

#include <QFile>

#include <chrono>

namespace ember {
namespace {

// How far the host's clock is ahead of ours, to within a round trip. Not every `date` has %N.
std::optional<Nanoseconds> clockOffsetOf(const Host& host, const Progress& progress) {
    constexpr qsizetype fractionDigits = 9;
    const QByteArrayList parts = host.run({"date", "+%s.%N"}, progress).trimmed().split('.');
    bool isNumber = false;
    const Nanoseconds time = parts.join().toULongLong(&isNumber);
    if (!isNumber || parts.size() != 2 || parts.back().size() != fractionDigits)
        return std::nullopt;
    return time - PauseLog::now();
}

}  // namespace

Nanoseconds PauseLog::now() {
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

void PauseLog::pause(bool stopsAllRecords) {
    if (!isPaused())
        m_pauses.push_back({.from = now(), .stopsAllRecords = stopsAllRecords});
}

void PauseLog::resume(Nanoseconds time) {
    if (isPaused())
        m_pauses.back().to = std::max(time, m_pauses.back().from + 1);
}

void PauseLog::appendTo(const Path& recording, const Host& host, const Progress& progress) const {
    if (m_isAbandoned)
        return;
    const std::optional<Nanoseconds> lead =
        host.isRemote() && !m_pauses.empty() ? clockOffsetOf(host, progress) : Nanoseconds{0};
    QFile file(toQString(recording));
    if (!lead || !file.open(QFile::ReadWrite | QFile::ExistingOnly | QFile::Unbuffered))
        return;
    std::vector<PauseMark> marks = m_pauses;
    for (PauseMark& mark : marks) {
        mark.from += *lead;
        mark.to += *lead;
    }
    const std::string bytes = encodePauseMarks(marks, byteOrderOfPerfData(file.read(8).toStdString()));
    if (const qint64 size = file.size();
        file.seek(size) && file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        file.resize(size);
}

}  // namespace ember
