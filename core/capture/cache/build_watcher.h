#pragma once

#include "core/base/progress.h"
#include "core/capture/plan/record_settings.h"

#include <thread>

namespace ember {

// While perf writes the file, a thread that caches the binaries mapped by the recorded processes. By the end of the
// recording, one may have been rebuilt, or be gone with its container or memfd. It polls often at first and then every
// few seconds, so it can miss a short-lived process.
class BuildWatcher {
public:
    explicit BuildWatcher(const Target& target);
    ~BuildWatcher() { m_progress.cancel(); }
    Q_DISABLE_COPY_MOVE(BuildWatcher)

private:
    Progress m_progress;
    std::jthread m_thread;
};

}  // namespace ember
