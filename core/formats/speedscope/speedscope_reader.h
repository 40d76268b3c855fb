// speedscope's own JSON, which py-spy, rbspy and dotnet-trace write too.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeSpeedscope(Bytes start);

// Each of its profiles is a thread. Those of one kind of unit make one event.
Recording readSpeedscope(Input input, Progress& progress);

}  // namespace ember
