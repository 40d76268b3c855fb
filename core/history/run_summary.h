// What the history shows of a run without opening it. It is worked out once, and stored beside the run.
#pragma once

#include "core/query/profile.h"

namespace ember {

// Times and costs are means, if the run was repeated.
struct RunSummary {
    QString command;
    std::optional<Nanoseconds> elapsed;
    std::optional<Nanoseconds> cpu;
    int repeats = 1;
    std::string event;  // the default one, in which functions are weighed
    Unit unit{};
};

std::optional<RunSummary> storedSummary(const Path& run);
// These store what they return. A run that cannot be opened gets an empty summary, which is not stored.
RunSummary summarize(const Path& run, const Recording& recording);
RunSummary summarize(const Path& run, Progress& progress);

// Names a function across builds.
struct TrackedFunction {
    QString name;
    QString module;  // this and the next are file names, and empty for any
    QString file;

    static TrackedFunction of(const Recording& recording, FunctionId function);
    bool operator==(const TrackedFunction&) const = default;
};

// Its total cost; 0 if it has no samples, and nothing if the run has not been summarized.
std::optional<double> storedCostOf(const Path& run, const TrackedFunction& function);

// The program that a recording launched, or else its busiest process.
QString commandOf(const Profile& profile);

}  // namespace ember
