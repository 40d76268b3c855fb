#pragma once

#include "core/model/recording.h"

namespace ember {

// perf script shows a thread's new name, but not whether `exec` or a rename caused it. This infers that from the code
// that ran before and after. Given a thread row for each name, it joins the rows of threads that were only renamed.
void joinRenamedThreads(Measurements& measurements, const Names& names);

}  // namespace ember
