#pragma once

#include "core/base/file.h"
#include "core/capture/host/host.h"
#include "core/perfdata/pause_marks.h"

namespace ember {

// When a recording was paused, which perf itself does not record.
class PauseLog {
public:
    static Nanoseconds now();

    // Each is ignored if it changes nothing.
    void pause(bool stopsAllRecords);
    void resume(Nanoseconds time);
    // Makes `appendTo` do nothing.
    void abandon() { m_isAbandoned = true; }

    // Appends pause marks to a recording that perf has finished on that host. If that fails the file is unchanged, and
    // opening it warns that pauses may be unmarked.
    void appendTo(const Path& recording, const Host& host, const Progress& progress) const;

private:
    bool isPaused() const { return !m_pauses.empty() && m_pauses.back().to == 0; }

    std::vector<PauseMark> m_pauses;  // by this machine's clock
    bool m_isAbandoned = false;
};

}  // namespace ember
