#pragma once

#include "app/options/syntax.h"
#include "core/query/filter/filter.h"

namespace ember {

// The options that filter and transform. Each adds to `steps`, in the order of the command line.
std::vector<Option> filterOptions(std::vector<FilterStep>& steps);

}  // namespace ember
