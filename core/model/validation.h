#pragma once

#include "core/base/error.h"
#include "core/model/embedded_code.h"
#include "core/model/recording.h"

namespace ember {

// These throw an Error that names the first broken invariant. What passes can be used without further checks.
void validate(const Measurements& measurements, const Names& names);
void validate(const EmbeddedModule& module);

// Only checks for overflow, for a reader that keeps the other invariants itself. Its Error names the limit.
void checkTotals(const Measurements& measurements);
Error weightsPastTheLimit();

}  // namespace ember
