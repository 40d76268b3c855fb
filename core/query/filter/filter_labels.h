#pragma once

#include "core/query/filter/filter.h"

#include <QString>

namespace ember {

// A few words for a chip: `1.2–3.4 s`, `Focus: render`.
QString labelOf(const Recording& recording, const FilterStep& step);
// The same, but for a heap's growth or peak a time range says what it means: `Alive at 1.25 s`.
QString labelOf(const Recording& recording, EventId event, const FilterStep& step);

}  // namespace ember
