#pragma once

#include "core/features/compare/name_union.h"

namespace ember {

// Gives the same row to functions of two recordings that are the same in the source, even if build folders, lines or
// hashes differ. Functions that cannot be told apart across the two share a row, under a more general name.
void matchFunctions(Identities& before, const Recording& beforeRecording, Identities& after,
                    const Recording& afterRecording);

}  // namespace ember
