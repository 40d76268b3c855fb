// What the user has recorded before, to record it again.
#pragma once

#include "core/capture/record_settings.h"

namespace ember {

QList<RecordSettings> pastSetups();  // the latest first
void rememberSetup(const RecordSettings& settings);
void forgetSetups();

// Such as "./app --fast" or "Process 1234 on board".
QString titleOfTarget(const RecordSettings& settings);

}  // namespace ember
