#pragma once

#include "core/model/recording.h"

namespace ember {

// perf's text shows a thread's new name, but not whether `exec` or a renaming gave it. This tells by the code that ran
// before and after. It takes a row for each stretch of one name, and joins those of a thread that was only renamed.
void joinRenamedThreads(Measurements& measurements, const Names& names);

}  // namespace ember
