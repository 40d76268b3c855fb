#pragma once

#include "core/query/filter/filter.h"

#include <QString>

namespace ember {

// A few words for a chip: `1.2–3.4 s`, `Focus: render`.
QString labelOf(const Recording& recording, const FilterStep& step);

}  // namespace ember
