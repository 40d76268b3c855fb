#pragma once

#include "core/base/diagnostic.h"
#include "core/table/tables.h"

namespace ember {

// A row for each diagnostic, for JSON and CSV. Commands were released with different keys, so each picks its own from:
// code, message, cause, remedy, verdict, finding, fix and instead.
DataTable diagnosticData(std::span<const Diagnostic> diagnostics, std::vector<std::string> keys);

}  // namespace ember
