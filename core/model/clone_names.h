#pragma once

#include <string>

namespace ember {

// Takes off what a compiler adds to the name of its copy of a function, such as `.cold` and `.isra.0`.
// Returns a `.part.0` that was among them. Such a part is called by the function that it was cut from, so under the
// same name it looks like recursion.
std::string removeCloneSuffixes(std::string_view& symbol);

}  // namespace ember
