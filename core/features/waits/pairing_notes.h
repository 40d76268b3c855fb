// Notes on what is missing for the tables that pair entry and exit events, and on how to record it.
#pragma once

#include "core/base/diagnostic.h"
#include "core/model/recording.h"

namespace ember {

enum class Paired : std::uint8_t { Locks, SystemCalls, BlockRequests };

bool isRecorded(const Recording& recording, Paired what);  // at least the entries

// Why a table is empty. There is a command only if its events were not recorded.
Diagnostic whyNone(const Recording& recording, Paired what);
// Why times are missing or in doubt; mostly empty.
QString pairingNote(const Recording& recording, Paired what);

}  // namespace ember
