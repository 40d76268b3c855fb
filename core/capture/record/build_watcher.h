#pragma once

#include "core/base/progress.h"
#include "core/capture/plan/record_settings.h"

#include <thread>

namespace ember {

// While it lives, a thread keeps the builds that the recorded processes have mapped in perf's cache. By the end of the
// recording, one may have been rebuilt, or have gone with its container or memfd. It polls often at first and then
// every few seconds, so it can miss a short-lived process.
class BuildWatcher {
public:
    explicit BuildWatcher(const Target& target);
    ~BuildWatcher() { m_progress.cancel(); }
    Q_DISABLE_COPY_MOVE(BuildWatcher)

private:
    Progress m_progress;
    std::jthread m_thread;
};

// Whether the recording is made here, and the user has not told perf to leave its cache alone.
bool keepsBuilds(const RecordSettings& settings);

}  // namespace ember
