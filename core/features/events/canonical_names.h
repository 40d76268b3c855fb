#pragma once

#include <QString>

namespace ember {

// The canonical name of an event that has aliases in perf: `cycles` for `cpu-cycles`.
QString canonicalEventName(const QString& name);
// The canonical name of an Arm raw code such as `r11` or `event=0x11`. Empty for any other text.
QString nameOfArmCode(const QString& code);
// Whether the event with this canonical name never occurs in user mode.
bool happensOnlyInKernel(const QString& name);

}  // namespace ember
