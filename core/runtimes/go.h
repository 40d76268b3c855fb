#pragma once

#include "core/model/names.h"

namespace ember {

// Whether it is of Go's standard library or of a dependency. Their folders do not always tell: Go may be installed
// anywhere, and `-trimpath` leaves only the import path.
bool isGoLibraryCode(const Function& function);

}  // namespace ember
