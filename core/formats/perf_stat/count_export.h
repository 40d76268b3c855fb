// Counts as JSON and CSV. docs/counting.md lists the keys.
#pragma once

#include "core/features/counters/counts.h"

#include <span>

namespace ember {

// With a `baseline`, the JSON also has the changes from it to the last run, and the CSV has only those.
std::string countsAsJson(std::span<const Counts> runs, const Counts* baseline = nullptr);
std::string countsAsCsv(std::span<const Counts> runs, const Counts* baseline = nullptr);

// Nothing if the text is not what `countsAsJson` writes.
std::optional<std::vector<Counts>> readExportedCounts(const QString& text);

}  // namespace ember
