#pragma once

#include "core/features/compare/name_union.h"

namespace ember {

// Gives one row to the functions of two recordings that are the same in the source, though the builds lay in other
// folders, lines moved or hashes changed. What cannot be told apart across the two shares a row, and a plainer name.
void matchFunctions(Identities& before, const Recording& beforeRecording, Identities& after,
                    const Recording& afterRecording);

}  // namespace ember
