#pragma once

#include <string>

namespace ember {

// Removes the suffixes of compiler clones, such as `.cold` and `.isra.0`. Returns `.part.0` if that was among them:
// such a part is called by its original function, so under the same name it would look like recursion.
std::string removeCloneSuffixes(std::string_view& symbol);

}  // namespace ember
