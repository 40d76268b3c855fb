// The names and colours of the chart's bands. The last band has the owners without one of their own.
#pragma once

#include "core/features/memory/memory_usage.h"
#include "core/table/rgb.h"

namespace ember {

QString bandLabel(const Recording& recording, const MemoryUsage& usage, std::size_t band);
Rgb fillOfBand(const MemoryHistory& history, std::size_t band, Appearance appearance);

}  // namespace ember
