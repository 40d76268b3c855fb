#pragma once

#include "core/base/diagnostic.h"
#include "core/query/profile.h"

namespace ember {

// What the user should know before trusting the numbers of the profile's event: its health problems, and the samples
// that it lacks. Commands print them, and the overview lists them.
std::vector<Diagnostic> warningsOn(const Profile& profile);

}  // namespace ember
