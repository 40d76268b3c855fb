#pragma once

#include "core/query/filter/ownership.h"

namespace ember {

// The user's corrections to Just my code, which hold for every recording.
Ownership storedOwnership();
void storeOwnership(const Ownership& ownership);

}  // namespace ember
