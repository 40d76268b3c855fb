// Whether a machine allows what the user asked for. A failed check is an error if it prevents the run, a warning if it
// limits it, and a note if the run does not need what is missing.
#pragma once

#include "core/capture/plan/record_plan.h"

namespace ember {

// `access` is the recorder's, so root's if it is elevated.
std::vector<Diagnostic> checkRecording(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info,
                                       const RecordPlan& plan);

// The checks that counting uses too.
std::optional<Diagnostic> checkTarget(const Target& target, const PerfAccess& access, const TargetInfo& info = {});
Diagnostic checkWholeSystem(const PerfAccess& access, bool isNeeded);
Diagnostic checkTracepoints(const PerfAccess& access, const QStringList& events);

// Throws an Error if a recording cannot be written there, or would displace a program or an input of the target.
void requireWritable(const QString& path, const Target& target);

}  // namespace ember
