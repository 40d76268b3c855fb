#pragma once

#include "core/query/filter/function_name.h"

#include <QString>

namespace ember {

// The one function that a user's text means: as `functionsNamed` reads it, or else by a short form of its name.
// Throws an Error that lists the candidates if there are several, or suggests near names if there is none.
FunctionId lookUpFunction(const Recording& recording, const std::string& text);

// Says that there is no such function, and suggests similar names.
QString describeUnknownFunction(const Recording& recording, const std::string& text);

}  // namespace ember
