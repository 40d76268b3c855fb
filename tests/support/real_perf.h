#pragma once

#include "core/capture/perf_access.h"

#include <QTest>

// Starts a test that records with the real perf.
#define SKIP_UNLESS_RECORDING_IS_ALLOWED()                                                                             \
    do {                                                                                                               \
        if (ember::probePerfAccess().scope == ember::PerfAccess::Scope::Nothing)                                       \
            QSKIP("The kernel forbids recording.");                                                                    \
    } while (false)
