#include "core/capture/record/remote_resident_sets.h"

#include <QByteArrayList>

namespace ember {

std::optional<Nanoseconds> parseSeconds(const QByteArray& text) {
    constexpr qsizetype fractionDigits = 9;
    const QByteArrayList parts = text.split('.');
    bool isNumber = false;
    const Nanoseconds time = (parts.front() + parts.back().leftJustified(fractionDigits, '0')).toULongLong(&isNumber);
    const bool hasFraction = parts.size() == 2 && !parts.back().isEmpty() && parts.back().size() <= fractionDigits;
    return isNumber && hasFraction ? std::optional(time) : std::nullopt;
}

void RemoteResidentSets::takeLine(const QByteArray& line) {
    const QByteArrayList words = line.split(' ');
    const std::optional<Nanoseconds> uptime = parseSeconds(words.back());
    if (words.front() == "boot" && uptime) {
        if (const std::optional<Nanoseconds> now = parseSeconds(words.value(1)))
            m_bootTime = *now - *uptime;
    } else if (words.front() == "at" && uptime) {
        endLook(*uptime);
    } else if (words.size() == 4) {
        m_lines[words[0].toInt()] = {words[1] == "1", {words[2].toULongLong() << 10U, words[3].toULongLong() << 10U}};
    }
}

void RemoteResidentSets::endLook(Nanoseconds time) {
    for (const auto& [pid, line] : m_lines)
        m_processes.try_emplace(pid, ResidentProcess{pid, m_isLaunch || m_lastLook, m_lastLook.value_or(time)});
    ResidentLook look(time);
    for (auto& [pid, process] : m_processes) {
        const Line line = m_lines.contains(pid) ? m_lines[pid] : Line();
        if (!line.isBeforeExec || !process.isNew)  // or else it only mirrors its parent's memory
            look.note(process, line.reading);
        process.lastLook = time;
    }
    look.appendChangesTo(m_sets);
    std::erase_if(m_processes, [this](const auto& process) { return !m_lines.contains(process.first); });
    m_lines.clear();
    m_lastLook = time;
}

}  // namespace ember
