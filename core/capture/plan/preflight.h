// The checks before a recording starts.
#pragma once

#include "core/capture/plan/record_plan.h"

namespace ember {

struct Preflight {
    RecordSettings settings;
    PerfAccess access;  // the user's own, even if perf is to be elevated
    Target target;
    RecordPlan plan;
    // A failed check is a note if this recording does not need it, a warning if it limits it, and else an error.
    std::vector<Diagnostic> checks;

    // Asks the host, which takes a moment. What `earlier` knows of the same host and target is not asked again.
    // Throws an Error if the host cannot be reached.
    static Preflight run(const RecordSettings& settings, const Progress& progress, const Preflight* earlier = nullptr);
    // From facts that are at hand.
    static Preflight judge(const RecordSettings& settings, const PerfAccess& access, const Target& target);

    bool knowsTargetOf(const RecordSettings& other) const;
    const Diagnostic* obstacle() const;        // the first that prevents it, or null
    std::vector<Diagnostic> problems() const;  // the errors, the warnings, and where the plan departs from the settings
};

}  // namespace ember
