// Other tools' files that we know, and do not read. Each is refused by name, with the way to something that opens.
#pragma once

#include "core/base/byte_reader.h"

namespace ember {

// Throws an Error if `start`, the first bytes of an input, bears the sure mark of such a file.
void refuseIfForeign(Bytes start);

// For an input that no reader takes. It names the kind of file as far as that can be told.
Error notAProfile(Bytes start);

// For the perf.data of `perf stat record`.
Error statRecordRefusal();

// Whether `text` is part of what `perf stat` prints, in any form, or of our export of counts.
bool looksLikeStatText(const QString& text);

}  // namespace ember
