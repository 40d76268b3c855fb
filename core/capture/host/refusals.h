// Why nothing can be recorded on a machine, and what mends that there.
#pragma once

#include "core/capture/host/perf_access.h"

namespace ember {

std::optional<Diagnostic> findObstacle(const PerfAccess& access);

enum class Package : std::uint8_t { Perf, Pkexec };
// For the ID and ID_LIKE of a machine's os-release. Debian's, if that is not known.
QString installCommand(Package package, const QStringList& distribution);

}  // namespace ember
