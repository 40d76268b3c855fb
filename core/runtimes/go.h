#pragma once

#include "core/model/names.h"

namespace ember {

// Folders do not always tell whose code it is: Go may be installed anywhere, and `-trimpath` leaves only the import
// path, with a dependency's version.
bool isGoStandardCode(const Function& function);
bool isGoDependency(const Function& function);

}  // namespace ember
