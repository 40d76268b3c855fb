// Everything that is probed and decided before a recording starts.
#pragma once

#include "core/capture/plan/record_plan.h"

namespace ember {

struct Preflight {
    RecordSettings settings;
    PerfAccess access;  // the user's own, even if the recorder is to be elevated
    TargetInfo info;
    RecordPlan plan;
    std::vector<Diagnostic> checks;
    std::optional<PerfAccess> otherAccess;  // that of the recorder that is not used, if it is known

    // Probes the host, which takes a moment. It reuses what `earlier` knows of the same host and target. Throws an
    // Error if the host cannot be reached.
    static Preflight run(const RecordSettings& settings, const Progress& progress, const Preflight* earlier = nullptr);
    // Plans and checks without asking the host.
    static Preflight judge(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info,
                           const QString& whyPerf = {});

    const Diagnostic* obstacle() const;        // the first error, or null
    std::vector<Diagnostic> problems() const;  // the errors, the warnings, and where the plan departs from the settings
};

// The names of the events in perf's stream. The stream may be cut after its attributes.
QStringList eventNamesInStream(std::string_view stream);

}  // namespace ember
