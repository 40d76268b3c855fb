// Other tools' formats that we recognize but do not read. Each is rejected by name, with advice on converting it.
#pragma once

#include "core/base/byte_reader.h"

namespace ember {

// Throws an Error if `start`, the first bytes of an input, has the signature of such a file.
void refuseIfForeign(Bytes start);

// The error for an input that no reader accepts. It names the file type if possible.
Error notAProfile(Bytes start);

// For the perf.data of `perf stat record`.
Error statRecordRefusal();

// Whether `text` is part of what `perf stat` prints, in any form, or of our export of counts.
bool looksLikeStatText(const QString& text);

}  // namespace ember
