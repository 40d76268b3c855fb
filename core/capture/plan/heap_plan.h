// What recording a program's allocations needs.
#pragma once

#include "core/capture/plan/record_plan.h"
#include "core/symbols/elf/module_files.h"

namespace ember {

bool recordsAllocations(const Sampling& sampling);
TargetInfo::Allocator allocatorOf(const ModuleFiles& program);

// Nothing unless allocations are to be recorded.
std::optional<Diagnostic> checkHeap(const RecordSettings& settings, const TargetInfo& info, const RecordPlan& plan);

// NAME=VALUE, which load our library before those that the user preloads.
QStringList preloadVariables(const QProcessEnvironment& environment);

}  // namespace ember
