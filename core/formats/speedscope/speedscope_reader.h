// speedscope's own JSON, which py-spy, rbspy and dotnet-trace write too.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeSpeedscope(Bytes start);

// Each of its profiles becomes a thread. Profiles with the same kind of unit share an event.
Recording readSpeedscope(Input input, Progress& progress);

}  // namespace ember
