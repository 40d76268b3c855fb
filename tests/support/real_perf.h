#pragma once

#include "core/capture/host/perf_access.h"

#include <QProcess>
#include <QTest>

// Starts a test that records with the real perf.
#define SKIP_UNLESS_RECORDING_IS_ALLOWED()                                                                             \
    do {                                                                                                               \
        if (ember::probePerfAccess().scope == ember::PerfAccess::Scope::Nothing)                                       \
            QSKIP("The kernel forbids recording.");                                                                    \
    } while (false)

// Starts a test that records as other users, or mounts file systems where only it sees them.
#define SKIP_UNLESS_ROOT_MAY_RECORD()                                                                                  \
    do {                                                                                                               \
        if (!ember::probePerfAccess().canRecordWholeCpus || QProcess::execute("unshare", {"-m", "true"}) != 0)         \
            QSKIP("This recording needs root.");                                                                       \
    } while (false)
