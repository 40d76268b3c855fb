#pragma once

#include <QString>

#include <optional>

namespace ember {

// How many samples perf has left in this file, counting no further than `enough`; nothing unless perf finished it.
// perf's exit status cannot tell, since it is usually the program's.
std::optional<int> countRecordedSamples(const QString& path, int enough);

}  // namespace ember
