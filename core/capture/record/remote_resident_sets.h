#pragma once

#include "core/capture/stream/resident_look.h"

#include <QByteArray>

#include <map>

namespace ember {

// Reads the lines of resources/scripts/watch-resident-sets.sh.
class RemoteResidentSets {
public:
    explicit RemoteResidentSets(bool isLaunch) : m_isLaunch(isLaunch) {}

    void takeLine(const QByteArray& line);

    // Their times count from the host's boot, through any suspend.
    const std::vector<ResidentSet>& sets() const { return m_sets; }
    // By the host's wall clock. Nothing if its `date` has no %N.
    std::optional<Nanoseconds> bootTime() const { return m_bootTime; }

private:
    struct Line {
        bool isBeforeExec = false;
        ResidentReading reading;
    };

    void endLook(Nanoseconds time);

    bool m_isLaunch;
    std::map<Pid, Line> m_lines;  // of the current look
    std::map<Pid, ResidentProcess> m_processes;
    std::optional<Nanoseconds> m_lastLook;
    std::optional<Nanoseconds> m_bootTime;
    std::vector<ResidentSet> m_sets;
};

// Reads `SECONDS.FRACTION`, as `date +%s.%N` and /proc/uptime have it.
std::optional<Nanoseconds> parseSeconds(const QByteArray& text);

}  // namespace ember
