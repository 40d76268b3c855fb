// One line of the text form's body.
#pragma once

#include "core/formats/perf_stat/run_builder.h"

namespace ember {

// A counter, a label such as `TopdownL1`, or more metrics for the row above. False for any other line.
bool readTextRow(const QString& line, RunBuilder& builder);

}  // namespace ember
