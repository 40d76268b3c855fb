// The checks before a recording starts.
#pragma once

#include "core/capture/plan/record_plan.h"

namespace ember {

struct Check {
    enum class Verdict : std::uint8_t {
        Passed,
        Aside,   // it failed, but this recording does not need it
        Limits,  // the recording goes on, and is the poorer for it
        Prevents,
    };

    const char* code = "";
    Verdict verdict = Verdict::Passed;
    QString finding;
    QString fix;      // a command for the user to run; we never change a setting
    QString instead;  // the best that is possible without it
    bool yieldsToRoot = false;

    QString text() const;  // all of it, on several lines
};

struct Preflight {
    RecordSettings settings;
    PerfAccess access;  // the user's own, even if perf is to be elevated
    Target target;
    RecordPlan plan;
    std::vector<Check> checks;

    // Asks the host, which takes a moment. What `earlier` knows of the same host and target is not asked again.
    // Throws an Error if the host cannot be reached.
    static Preflight run(const RecordSettings& settings, const Progress& progress, const Preflight* earlier = nullptr);
    // From facts that are at hand.
    static Preflight judge(const RecordSettings& settings, const PerfAccess& access, const Target& target);

    bool knowsTargetOf(const RecordSettings& other) const;
    const Check* obstacle() const;  // the first that prevents it, or null
};

}  // namespace ember
