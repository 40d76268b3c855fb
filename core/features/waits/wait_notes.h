#pragma once

#include "core/base/diagnostic.h"
#include "core/features/waits/thread_waits.h"
#include "core/features/waits/wait_sites.h"

namespace ember {

Diagnostic missingSchedule();  // for a recording without waits

// Caveats on the wait statistics.
std::vector<Diagnostic> notesOnSchedule(const Recording& recording, std::span<const ThreadWaits> threads);
std::vector<Diagnostic> notesOnThreads(const Filter& filter);
std::vector<Diagnostic> notesOnSites(std::span<const WaitSite> sites);

}  // namespace ember
