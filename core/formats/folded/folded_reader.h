// Folded stacks: a line for each stack, `main;parse;read 42`, with the root first and the count of samples last.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

// Whether `start`, the first bytes of an input, could be those of folded stacks.
bool looksLikeFolded(Bytes start);

// Unreadable lines are counted. If all are unreadable, it throws an Error about the first.
Recording readFolded(Input input, Progress& progress);

}  // namespace ember
