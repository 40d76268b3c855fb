#pragma once

#include "core/query/filter/ownership.h"

namespace ember {

// The user's overrides for Just my code, which apply to every recording.
Ownership storedOwnership();
void storeOwnership(const Ownership& ownership);

}  // namespace ember
